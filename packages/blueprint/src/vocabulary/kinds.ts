/** What rules forbid doing, in the form of `FEATURES`. Work does these all the time, so they count only with their object. */
export const DEEDS = `
  show, expose, appear: see, list, view, print, output, echo; include, put, add
  send: upload, share, post, sync, export, push, submit, ship, replicate; email, report, feed, copy
  share, give: send, export, publish, upload, sync, disclose, hand over, pass; email, feed, copy
  publish: show, public, post; list, export
  store: cache, write, record, keep, remember; copy, log, put
  write: store, cache, dump, update, insert, push; create, generate
  keep: store, preserve, leave, forever, indefinitely, permanently
  collect, ask, request: record, track, capture, gather, store, log, prompt, require; field, question, read, scan
  access: query, read, call, connect, fetch
  reach, call: request, connect, query, fetch
  modify, change: correct, amend, rewrite, update, patch, replace, in place, rename, adjust; fix, reflow, wrap, convert, resize, reformat
  delete, erase: cleanup, purge, erase, wipe, truncate, prune, remove
  transform: reshape, convert, remap
  execute: run, eval, launch, spawn
  control, operate: turn on, switch on, actuate; start, open, close, adjust, command
  sell: monetize, data broker, for a fee; price, buy, license
  train: fine tune; dataset
`;

/** Data and qualities that rules speak of, in the same form. */
export const KINDS = `
  multiple: second, several, many, additional
  automatic: unattended; nightly, suggest, algorithm
  log: logger, console.log, debug output; trace
  disk: temp file, temporary file, filesystem; file, folder
  url: query string, query parameter; link
  repository, source code, git: commit, hardcode, check in
  data: database; record, history, detail
  pii, personal detail, contact detail: email address, phone number, birthday, home address, ip address, ssn, social security number, full name, passport number; name, email, address, phone
  secret, credential: password, api key, access key, account key, token, private key, secret key
  card data, card detail, cardholder data, card number: card number, cvv, cvc, full pan; expiry
  location: gps, geolocation, coordinates, latitude, geofence, whereabouts; position, map
  contacts: address book
  identity document, id document: passport, driving licence, driver license, id card
  child, minor: kid, under 13, under 16, under 18, junior, pupil
  money, currency, monetary, amount: price, balance, invoice total; fee, cost
  thirdparty, outside party: openai, sentry, dropbox, firebase, google, aws, azure, gcp, facebook, unpkg, jsdelivr, intercom, hotjar, mixpanel, recaptcha, mailchimp, vendor, cdn, partner, advertiser, data broker; brand, sponsor, provider, agency, saas
  dependency: npm install, npm package, pip install, lodash; library, crate, package, sdk
  root, superuser, privilege: sudo, setuid, administrator rights, elevated
  shell: bash, subprocess
  copyleft, gpl: agpl, gplv2, gplv3
  proprietary: closed source, play services; sdk, commercial
  ios: iphone, ipad, testflight, swiftui
  macos: mac
  breaking change: breaking, incompatible; rename, stop working, have to update, must update
  authentication: oauth, sso, saml, oidc, jwt
  approval, approve: sign off; review, confirm
  reliability: ratelimit, retry, timeout, failover, uptime, circuit breaker, health check, backup, outage, resilience, availability
  api: endpoint, webhook, openapi
  performance, fast, speed, quick: latency, faster, speed up, slow, optimize, cache
  security, secure: authentication, encryption, csrf, xss, vulnerability, mfa
  accessibility: screen reader, aria, keyboard navigation, colour contrast, color contrast
  excel: xlsx, workbook, spreadsheet
  distributed: spark, hadoop, dask; cluster, nodes
  unmasked: full, raw, complete, enabled, unredacted
`;
