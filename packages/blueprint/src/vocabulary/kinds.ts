/** What rules forbid doing, in the form of `FEATURES`. Work does these all the time, so they count only with their object. */
export const DEEDS = `
  show, expose, appear: see, list, view, print, output, echo; include, put, add
  send, upload: back up, backup, forward, upload, share, post, sync, export, push, submit, ship, replicate; email, report, feed, copy
  share, give: send, export, publish, upload, sync, disclose, hand over, pass; email, feed, copy
  publish: show, public, post; list, export
  store: cache, write, record, keep, remember; copy, log, put
  write: store, cache, dump, update, insert, push, modify, in place, write back; create, generate, fix
  keep: store, preserve, leave, forever, indefinitely, permanently
  collect, ask, request: record, track, capture, gather, store, log, prompt, require; field, question, read, scan
  access: query, read, call, connect, fetch
  reach, call, connect, contact, talk: request, connect, query, fetch, authentication to, download, ping
  modify, change: correct, amend, rewrite, update, patch, replace, in place, rename, renumber, change, adjust, reopen, monkey patch, write back; fix, put, extend, reflow, wrap, convert, resize, reformat
  delete, erase: cleanup, purge, erase, wipe, truncate, prune, remove
  transform: reshape, convert, remap
  execute, run: run, eval, launch, spawn, invoke
  control, operate: turn on, switch on, actuate, preheat, remote start; set, start, open, close, adjust, command
  sell: monetize, data broker, for a fee; price, buy, license
  receive: accept, ingest, listen
  require: mandatory, unless, demand, force
  generate: scaffold, emit, produce
  hold: escrow, wallet, custody; collect, balance, account
  translate: convert, transpile; rewrite, equivalent
  train: fine tune, retrain; dataset, fit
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
  dependency: npm install, npm package, pip install, cargo add, go get, from npm, lodash, axios, zod, chalk, dayjs, date fns, numpy, serde, boost; library, crate, package, sdk
  root, superuser, privilege, administrator rights, admin rights: sudo, cluster admin, setuid, administrator rights, elevated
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
  connectivity: from the server, on the server, to the server, from the api, from the cloud, from the backend, server only, online only, be online, when online, require a connection, require a network, require internet; server, fetch, online, api, cloud, connection, network, cdn
  public: world readable, everyone, search engine, all users, other users; anyone, share, open
  indefinitely: permanently, for good, never expire; keep, archive, retention
  server: s3, bucket, cloud
  database: connection string, database url, information schema, elasticsearch, opensearch, redis
  production data, real data, customer data: production database, production dump, production snapshot, production backup, realtime database; production, restore, copy, dump, snapshot
  test environment, nonproduction: staging, qa, uat, sandbox; test, fixture, demo
  global state, global configuration, global setting, singleton: set default, process wide, module level, global; startup, every later, shared, default
  prototype, built in: monkey patch, polyfill
  native addon, native code, native module, native plugin: napi, n api, node gyp, ffi, cgo, c extension; binding
  float: f32, f64, double precision, parsefloat
  carry on: continue, proceed, ignore, tolerate, downgrade, anyway, best effort; warn
  nondeterminism: system clock, wall clock, current time, system time, unseeded, math.random, system random; random, different, clock, timestamp, shuffle
  dynamic allocation, heap, heap allocation, dynamic memory: malloc, calloc, realloc, std vector, std string; allocate, grow, resize
  evaluate, dynamic code, code generation, remote code: new function, function constructor, remote script; compile, inject
  panic: unwrap, abort
  plaintext: decrypt, unencrypted, in the clear
  master password, encryption key, private key: passphrase, vault key, key escrow, seed phrase
  health data, medical data, patient data, phi: diagnosis, medication, medical history, allergy, test result, patient name
  browsing history: visited url, visited page, every url, page url
  message content, message body, request body: payload, full text, full request
  stdout, stderr: print, println, console.log, console.warn
  marketer, advertiser, data broker: ad network, marketing partner, retailer; brand, partner
  public internet: 0.0.0.0/0, public ip, port forward
  attribution: credit, copyright notice
  confirmation: prompt, are you sure
  reversible: down migration, rollback
  session: stay authentication, authentication for, remember me
  identity: user id, voter id, member id, ip address, real name; name, email, id
  accessibility: focus outline, focus ring, alt text, aria label
  windows: msi, powershell, winget, chocolatey, win32
  linux: deb package, rpm, appimage, flatpak
  legacy browser, old browser: internet explorer; polyfill, es5
  thread, async, async runtime, concurrency: tokio, rayon, asyncio, goroutine, thread pool; parallel
  blob, binary data: bytea; attachment, image
  cssinjs: emotion, styled components
  auto increment: serial key, serial integer, bigserial
  source file, original, input file: original, in place
  remote code, remote script: cdn, script tag
  host permission: all urls
  default password, shared password: factory password, same password, authentication admin, admin admin
  downtime: maintenance window, outage, take offline
  manual change, manual step: ssh, aws console, kubectl edit
  force push, rewrite history: rebase, filter branch
  unmasked: full, raw, complete, enabled, unredacted
`;
