/**
 * Naming one of a line rules out the others, but only together with "only" or "outside". Where words stand before a
 * colon, the rule and the work must both have one of them, since the members have other uses too.
 */
export const SETS = `
  linux, windows, macos, freebsd, android, ios
  english, german, french, spanish, italian, portuguese, dutch, japanese, chinese, korean, arabic, hindi, russian, welsh
  uk, usa, canada, australia, ireland, france, germany, spain, italy, netherlands, india, japan, china, brazil, mexico, singapore
  maths, phonics, spelling, science, geography
  usd, eur, gbp, jpy, cad, aud
  esm, commonjs, umd
  firefox, chrome, safari
  github, gitlab, bitbucket
  configuration, setting: json, yaml, toml, ini, xml
  format, file, store: markdown, asciidoc, restructuredtext, docx, rtf
  api, protocol, response: json, xml, protobuf
`;
