/** Ways to say one thing. The first is the one that the others are read as. */
export const SYNONYMS = `
  app, application
  database, db, datastore, data store
  authentication, auth, authn, login, log in, sign in, signin, logged in, signed in
  account, sign up, signup, registration
  thirdparty, third party, 3rd party, external
  realtime, real time, live
  ui, user interface
  gui, graphical interface, graphical user interface, graphical ui
  cli, command line
  ai, artificial intelligence, machine learning, ml
  advert, advertising, advertisement, ads, ad
  telemetry, usage statistics, usage stats, usage data, usage metrics, usage analytics, phone home, usage tracking, usage counts, anonymous usage, usage reporting
  pii, personal data, personal information, personally identifiable information
  plaintext, plain text, cleartext, clear text
  multitenant, multi tenant, multi tenancy, multitenancy
  multiuser, multi user
  localization, localisation, internationalization, internationalisation, i18n, l10n, multi language, multilingual
  cryptocurrency, crypto currency
  plugin, plug in, addon
  microservice, micro service
  websocket, web socket
  configuration, config
  dependency, deps
  repository, repo
  production, prod
  frontend, front end
  backend, back end
  ratelimit, rate limit, throttle
  accessibility, a11y, wcag
  mfa, 2fa, two factor, multi factor
  tls, https, ssl
  compatibility, backward compatibility, backwards compatibility, backward compatible, backwards compatible
  store, save, persist, retain, storage
  send, transmit, forward, sent
  deliver, delivery
  keep, kept
  sell, sold
  write, written
  show, shown, display, visible, reveal
  manual, by hand
  llm, language model, large language model
  ondevice, on device, on the device, on the user's device, on the user's machine, on the phone
  automatic, auto
  verify, verification
  analyze, analysis
  authorization, authorize, authz
  log, logfile
  optin, opt in
  opensource, open source
  readonly, read only
  serverside, server side
  subscribe, subscription
  notify, notification
  sync, synchronize, synchronise, synchronization, synchronisation
  sso, single sign on
  spa, single page app, single page application
  float, floating point
  appendonly, append only, immutable
  localfirst, local first, local only
  email, e mail
  ocr, optical character recognition
  vr, virtual reality
  modify, modification, edit, alter, mutate, overwrite, touch
  hardcode, hard code
  selfhosted, self hosted, self hosting, on premise, on premises, on prem
  ecommerce, e commerce, storefront, online shop, online store, webshop
  offdevice, leave the device, leave the machine, leave the user's device, leave the user's machine, leave the browser, leave the computer, off device, leave our infrastructure, leave our network, leave our servers, leave the network, leave the phone, leave the premises
`;

/** Wider words, and after the colon the narrower ones that imply them. */
export const KINDS = `
  mobile: ios, android, iphone, ipad, smartphone
  native mobile app: ios app, android app, iphone app, ipad app, ios client, android client, phone app, native ios, native android, react native, flutter, swiftui, app store, play store, google play, testflight, xcode, jetpack compose, apk
  native desktop app ui gui: electron, tauri, macos app, windows app, desktop client, system tray, menu bar app
  web ui: web dashboard, web interface, web app, web frontend, browser ui, web console, browser dashboard
  ui gui: gui, web dashboard, qt, gtk
  thirdparty analytics tracking tracker telemetry: google analytics, mixpanel, amplitude, posthog, hotjar, fullstory, tag manager, gtag, facebook pixel, meta pixel, tracking pixel, segment.io, segment.com
  telemetry: analytics, crash report, sentry, bugsnag, crashlytics
  analytics tracking: telemetry, session replay
  payment billing monetization: stripe, paypal, braintree, adyen, paddle, paywall, paid plan, paid tier, premium tier, premium plan, paid subscription, in app purchase, apple pay, credit card
  billing: invoice, payment
  advert monetization: adsense, admob, sponsored, sponsor banner, promoted listing
  blockchain cryptocurrency crypto web3: nft, ethereum, bitcoin, solana, solidity, smart contract, on chain, metamask, stablecoin, blockchain, cryptocurrency
  ai: llm, gpt, chatgpt, openai, claude, gemini, neural network, embeddings, chatbot, deep learning, pytorch, tensorflow
  social network: follower, friend list, friend request, news feed, activity feed, likes, public profile, follow other
  gamification: leaderboard, earn badge, award badge, streak, achievements
  chat messaging: direct message, instant message, chat, private message
  video call conferencing: webrtc, video chat, video meeting, video visit
  collaboration editing: co editing, crdt, multiplayer, shared cursor
  cloud hosted remote network offdevice: cloud, aws, s3, gcp, azure, firebase, firestore, supabase, dropbox, icloud, google drive, onedrive, saas, our server, remote server, hosted service, hosted api, openai
  network offdevice: upload, telemetry, openai, remote api, thirdparty api, thirdparty service, internet, http request, cdn, analytics
  offdevice: to thirdparty, to a thirdparty, to an thirdparty
  show: see, expose
  train: fine tune
  collect ask: field, question
  multiplayer: co op, two player, matchmaking
  metrics: histogram, gauge
  ios: iphone, ipad
  macos: mac
  tax: vat return
  contacts: address book
  custom: configurable, customizable, customization, user defined
  network: download, online
  thirdparty: openai, sentry, dropbox, firebase, vendor, cdn, partner, advertiser, data broker
  send: upload, share, post, sync
  write: store, cache, dump
  print output: echo, show, log
  store: cache, write, record, keep
  repository source code git: commit, hardcode, check in, repository
  data: database
  access: query, read, call
  hit reach: call, request, connect
  collect: record, track, capture, gather, store, log
  runtime dependency: as a dependency, npm install, npm package, pip install
  sso authentication: saml, okta
  notify: push alert
  sms: text message, twilio
  voice: speech, dictation, alexa, siri
  location: gps, geolocation
  biometric: fingerprint, face id, facial recognition
  scrape: crawl, crawler
  recommendation: personalized feed, recommend
  money currency monetary amount: price, balance, invoice total
  log: logger, console.log
  modify: correct, amend, rewrite, change, update, patch
  pii: email address, phone number, birth date, date of birth, home address, ip address, ssn, social security number, full name, passport number
  secret credential: password, api key, access key, account key, token, private key, secret key
  card data: card number, cvv, cvc
  cardholder: card number, cvv
  gpl copyleft: gpl, agpl, gplv2, gplv3
  localization: translate, locale, translation
  multitenant: tenant
  plugin: extension api, extension system
  realtime: websocket, within seconds
  authentication: oauth, sso, saml, oidc, jwt
  reliability: ratelimit, retry, timeout, failover, uptime, circuit breaker, health check, backup, outage, resilience, availability
  api: endpoint, webhook, openapi
  performance fast speed quick: latency, faster, speed up, slow, optimize, optimise, cache
  security secure: authentication, encryption, csrf, xss, vulnerability, mfa
  ui component widget: date picker, dropdown, modal, tooltip, carousel
  visual gui: dragging, wysiwyg
  builder: editor, designer
  gamification: experience points, xp, trophy, level up, reward
  social: share button, facebook, instagram, tiktok, twitter
  payment: checkout, refund, card reader, wallet, tip jar, payout
  accounting bookkeeping: general ledger, double entry, balance sheet
  marketing: newsletter, campaign, promotional, coupon, discount code
  crm: sales lead, sales pipeline
  marketplace: seller
  schedule: cron, rota, roster, timetable
  forecast predict: forecast, predict
  video: webcam, livestream, mp4
  audio: podcast, mp3, microphone
  camera: webcam
  medical clinical diagnosis: diagnose, symptom, prescription, dosage
  white label theme: custom branding, custom logo
  tracking: browser fingerprint
  browser extension: chrome extension, firefox addon
  root privilege: sudo, setuid, administrator rights
  shell: bash, subprocess
  disk: temp file, temporary file, filesystem
  url: query string, query parameter
  sell: monetize, data broker
  delete: purge, erase, wipe, truncate, prune
  transform: reshape, convert, remap
  control: turn on, switch on, actuate
  accessibility: screen reader, aria, keyboard navigation, colour contrast, color contrast
`;

/** What a rule may demand, and after the colon the words that mean doing without it. */
export const SAFEGUARDS = `
  authentication: unauthenticated, anonymous access, anonymously, anonymous user, anonymous request, guest access
  encryption: unencrypted, plaintext
  hash: unhashed, plaintext
  tls: plain http, unencrypted, insecure http
  review: unreviewed, auto merge, straight to main, directly to main
  validation: unvalidated
  signature: unsigned
  signed: unsigned
  compatibility: breaking change, incompatible, break compatibility
  offline: online only, always online, require internet, require a network, require an internet, require network, require a connection
  eu: us east, us west, us region, us based, us data center, us datacenter, united states, virginia, ap southeast
  accessibility: inaccessible, mouse only
  parameterized: string concatenation, string interpolation
  consent optin: by default, automatically enroll, before consent
  utc: local time, local timezone, local time zone
  integer: float, double precision
  cents: float, double precision
  decimal: float, double precision
  appendonly: in place, modify, update existing, delete
  stateless: sticky session, in memory session, stateful
  localfirst: cloud only, server only, cloud storage, online only
  permissive: gpl, agpl, copyleft
  mit: gpl, agpl, copyleft
  reversible: irreversible
  private: public, publicly
  opensource: closed source, proprietary
  readonly: write, modify
  deterministic: nondeterministic, non deterministic, random
  serverside: client side
  localization translate: hardcode
  anonymous anonymize: identifiable, real name
  free: paywall, paid plan, paid tier
  automatic: manual
  ondevice: our server, remote server, cloud, upload, to thirdparty, to a thirdparty, to an thirdparty
  idempotent:
  authorization:
  approval: auto approve
  confirmation:
  verification: insecure
  audit:
  backup:
  mfa:
  ratelimit:
  sanitize:
  csrf:
  test:
`;

/** The stemmer would take each of these for another word. */
export const UNSTEMMED = new Set([
  "accounting",
  "marketing",
  "news",
  "windows",
  "rails",
  "likes",
  "follower",
  "followers",
  "embeddings",
  "organization",
  "generic",
  "permissive",
  "ios",
  "aws",
  "ads",
  "added",
  "ad",
  "locale",
  "locales",
  "localization",
  "localisation",
  "internationalization",
  "internationalisation",
  "ratings",
  "rating",
  "authorization",
  "production",
  "animation",
  "experimental",
  "university",
  "customization",
]);
