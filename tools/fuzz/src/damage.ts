import fc from "fast-check";

/** What has a meaning in Markdown, YAML, JSON or JavaScript. */
const FRAGMENTS = [
  ..."\n\r\t \0\ufeff\u2028\u00a0\ud800[]{}()<>\"'`|#*_~-:,&!?%@\\/=.",
  ...["\r\n", "---\n", "```\n", "\n- ", "\n  - ", "\n# ", "\n## Blockers\n", "\n> ", "\n| a | b |\n|-|-|\n", "- [x] "],
  ...["<!--", "&a ", "*a", "<<: ", "!!set ", ": |\n", "<<<<<<< a\n", "**Status:** ", "no ", "🙂", "İ", "阻塞"],
];
const VALUES = [
  "null",
  "[]",
  "{}",
  '""',
  "[[]]",
  "[null]",
  '{"a":1}',
  "true",
  "-1",
  "1e999",
  "0000-00-00",
  "99999999999999999999",
];
const NAMES = ["__proto__", "constructor", "toString"];

type Damage = (text: string) => string;

const place = fc.noBias(fc.nat(1_000_000));
const insertion = fc.tuple(fc.constantFrom(...FRAGMENTS), fc.constantFrom(1, 1, 1, 2, 9, 300));

function replacing(pattern: RegExp, words: readonly string[]): fc.Arbitrary<Damage> {
  return fc.tuple(place, fc.constantFrom(...words)).map(([at, word]) => (text) => {
    const matches = [...text.matchAll(pattern)];
    const match = matches[at % matches.length];
    return match ? text.slice(0, match.index) + word + text.slice(match.index + match[0].length) : text;
  });
}

function cutting<T>(
  extra: fc.Arbitrary<T>,
  join: (head: string, tail: string, extra: T) => string,
): fc.Arbitrary<Damage> {
  return fc.tuple(place, extra).map(([at, value]) => (text) => {
    const offset = at % (text.length + 1);
    return join(text.slice(0, offset), text.slice(offset), value);
  });
}

const damage = fc.oneof(
  cutting(insertion, (head, tail, [fragment, times]) => head + fragment.repeat(times) + tail),
  cutting(fc.constantFrom(1, 3, 20, 200, Infinity), (head, tail, length) => head + tail.slice(length)),
  cutting(fc.nat(200), (head, tail, length) => head + tail.slice(0, length) + tail),
  replacing(/(?<=: ?)(?:"[^"\n]*"|\[[^\]\n]*\]|[^\s,}][^\n,}]*)/g, VALUES),
  replacing(/\w+/g, NAMES),
);

/** One of the samples, after up to four mishaps. */
export function damaged(samples: readonly string[]): fc.Arbitrary<string> {
  return fc
    .tuple(fc.constantFrom(...samples), fc.array(damage, { minLength: 1, maxLength: 4 }))
    .map(([sample, damages]) => damages.reduce((text, apply) => apply(text), sample));
}
