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
