/**
 * What software projects commonly rule out. A line is `names: signs; hints`. A rule calls the thing by one of its names.
 * Work betrays it by another name or by a sign, or else by several hints, each of which alone is innocent.
 */
export const FEATURES = `
  advert: adsense, admob, sponsor, promoted listing, promoted post, interstitial, affiliate link, ad network, paid placement; banner, promoted, impression, affiliate, brand, revenue, placement
  telemetry, analytics, tracking, tracker: telemetry, analytics, google analytics, mixpanel, amplitude, posthog, hotjar, fullstory, matomo, plausible, tag manager, gtag, facebook pixel, meta pixel, tracking pixel, segment.io, session replay, browser fingerprint, usage event, usage ping, page view, heatmap; anonymous, usage, funnel, ping, beacon, pixel, statistics, opt out, install id, event
  telemetry, crash report: sentry, bugsnag, crashlytics, rollbar; crash, backtrace, upload
  update check, auto update, check for update: self update, new version available, newer version, latest release; startup, release, version
  account, authentication: authentication, create an account, user profile, forgot password, oauth; register, password, profile, username
  social authentication: authentication with google, authentication with facebook, authentication with apple, authentication with github, google oauth, google authentication; oauth
  sso: saml, okta, oidc, active directory, ldap, entra, scim
  permission, access control, rbac: role based, acl; role, grant, admin
  cloud, hosted, saas, remote, offdevice: cloud, saas, aws, s3, gcp, azure, firebase, firestore, supabase, dropbox, icloud, google drive, onedrive, our server, our api, our backend, remote server, openai, to thirdparty, to a thirdparty, to an thirdparty; upload, server, sync, bucket, endpoint
  backend, server: our api, our own api, sync service, firebase, supabase; endpoint, hosted, listen, port
  network, internet, offdevice: internet, upload, download, online, telemetry, analytics, openai, remote api, thirdparty api, thirdparty service, http request, cdn, unpkg, jsdelivr, cloud, sentry, github api, webhook; fetch, api, http, tls, url, server, query, remote, send, endpoint, github, registry
  sync: across devices, between devices, other devices; replicate, merge, devices
  selfhosted: air gapped, own datacenter, own server, own infrastructure, own hardware; helm, installer
  multitenant: tenant, per organization, multiple organizations; organization, workspace, isolate, companies
  multiuser, team feature: shared workspace, teammate, invite; role, team, member
  payment, billing, monetization, purchase, microtransaction, paid: payment, gem pack, coin pack, battle pass, season pass, billing, stripe, paypal, braintree, adyen, paddle, paywall, premium, in app purchase, apple pay, google pay, credit card, direct debit, checkout, card reader, tip jar, payout, sepa, bank transfer, loot box; pay, charge, fee, price, card, buy, refund, wallet, invoice, subscribe, unlock, deposit, bank, sell, cents
  subscribe, paywall, paid tier, paid plan, premium: paywall, monthly plan, pro plan, pro tier, free trial, recurring payment, license key, play billing; monthly, per month, tier, upgrade, unlock, pro, plus, supporter, price
  social, social network, social media, community: follower, friend, news feed, activity feed, likes, public profile, follow other, share button, facebook, instagram, tiktok, twitter, forum, upvote; follow, comment, reply, reaction, heart, share, feed, profile, post, mention, emoji
  chat, messaging, messenger, realtime chat: chat, direct message, instant message, private message, message each other, typing indicator, dm; message, conversation, reply, thread, each other, inbox
  forum, discussion: forum, message board, discussion board; thread, reply, post, topic, moderate
  review, rating: star rating, five stars, testimonial; star, rate, feedback
  gamification, engagement: leaderboard, league table, streak, achievements, trophy, experience points, xp, level up, earn badge, award badge, earn points, in a row; badge, reward, points, unlock, earn, celebrate, consecutive, challenge, rank, confetti
  leaderboard, league table, ranking, rank: leaderboard, top ten, top 10, high score; score, best, fastest, compare, top
  ai, llm, generative, ai model, ai generated: ai, xgboost, lightgbm, scikit learn, random forest, dall e, elevenlabs, whisper, llm, gpt, chatgpt, openai, anthropic, claude, gemini, llama, ollama, copilot, midjourney, stable diffusion, neural network, embeddings, chatbot, deep learning, pytorch, tensorflow, train a model, classifier, fine tune; model, summarize, assistant, prompt, predict, smart, generate, train, inference
  recommendation, recommend, personalization, personalize: personalize, you might also like, you may also like, also bought, related products, collaborative filtering, for you; suggest, similar, history, taste, tailor, rank
  forecast, predict, prediction: forecast, predict, projection, extrapolate; estimate, trend, likely, future
  plugin, extension, extensibility, scripting: plugin, user script, custom script, lua, mod support; hook, extend, load, thirdparty, register, wasm, script, sandbox
  marketplace: seller, vendor listing; commission, buyer, listing, sell, browse
  collaboration, collaborative, realtime collaboration, collaborative editing, realtime editing: co editing, crdt, yjs, automerge, operational transform, shared cursor, realtime cursor, edit together; simultaneous, cursor, presence, same time, together, concurrent
  multiplayer, online play: co op, netcode, hot seat, split screen, second player, two player, matchmaking, pvp, lobby; versus, opponent, friend, online
  realtime, streaming: websocket, within seconds, sub second, kafka, flink; instantly, continuous, push, as they happen
  localization, translation, translate, other language: localization, translate, deepl, locale, right to left, rtl, gettext, language picker, language switcher, spanish, french, german, japanese, chinese, arabic, portuguese; language
  gui, ui, graphical, desktop app: gui, electron, tauri, qt, gtk, egui, tkinter, system tray, menu bar app, desktop client, desktop window, macos app, windows app, web dashboard, web ui; window, desktop, button, dragging, click, dashboard, panel, browser, visual
  web ui, web app, web version, web interface, web dashboard, web client, web frontend, admin dashboard, admin ui: browser ui, web console, browser dashboard, browser based, in the browser, in a browser, admin panel; browser, site, website, dashboard, html, localhost, web
  mobile, mobile app, native app, native mobile app, phone app: ios, android, iphone, ipad, react native, flutter, swiftui, app store, play store, google play, testflight, xcode, jetpack compose, apk; native, smartphone, push notify
  browser extension: chrome extension, firefox plugin, firefox extension, web store
  ide, editor integration, editor plugin: vs code, vscode, language server, lsp, intellij, jetbrains, neovim
  wysiwyg, visual editor, visual builder, page builder, rich text: wysiwyg, dragging, tinymce, ckeditor, tiptap, prosemirror; canvas, toolbar, designer, builder
  ui component, widget: date picker, dropdown, modal, tooltip, carousel; button, styled
  theme, white label, branding: custom logo, custom colour, custom color, custom css, custom domain, skin; logo, colour, color, font
  custom, configurable, customizable, customization: user defined, configuration option, new setting; option, setting, configuration, override, preference
  dashboard, business intelligence, bi, visualization: pivot table, report builder; chart, graph, plot, kpi, drill down
  monitoring, metrics, observability, alerting: on call, prometheus, histogram, gauge, pagerduty, opentelemetry, grafana; alert, uptime, threshold, sensor, graph
  schedule, scheduler: cron, rota, roster, timetable; recurring, every night, interval, timer
  daemon, background service, background process, long running: systemd service, watch mode, resident; background, watch, socket
  message broker, task queue, job queue, broker: rabbitmq, kafka, sqs, celery, sidekiq, bullmq; queue, worker
  microservice: separate service, own service, standalone service, independently deploy; extract, split, service, grpc
  cache, state between runs: lru, memoize, redis, memcached; store, hash, reuse, next run, remember
  sql, direct database, database directly: raw query, raw sql; query, table, select, join
  provision, infrastructure management: create server, spin up, terraform; vm, instance, create, server
  deploy, deployment: roll out, rollout, promote; cluster, production, release, staging
  lint, linter, static analysis: style check; warn, unused, undefined, rule, diagnostic
  spelling, spell check, grammar: misspell, misspelling, passive voice, hunspell; typo, dictionary, prose
  scrape, crawl, crawler: spider; sitemap, harvest
  email: smtp, sendgrid, mailgun, newsletter; mail, digest
  sms, text message: twilio, vonage; text, phone number
  notify: push alert; alert, remind, push
  voice, speech, voice acting, voice control, voice assistant: speech, voiced, voice over, voiceover, voice actor, google assistant, dictation, dictate, alexa, siri, text to speech, spoken; microphone, speak, narrate
  telephony, phone support, call centre, call center, phone call: softphone, call queue, voip, ivr, voicemail, click to call, sip; dial, caller, call
  video call, video meeting, video conferencing, video consultation, video chat, telemedicine, telehealth: webrtc, webcam, video visit, jitsi, zoom call, zoom meeting; video, remote, call, camera, join
  video: webcam, livestream, mp4, youtube, hls; clip, footage
  audio: podcast, mp3, microphone; sound, listen
  photo editor, photo editing, image editing: retouch, sepia, red eye; crop, filter, brightness, contrast, rotate
  biometric, face recognition, facial recognition: fingerprint, face id, face match, recognize face, iris scan; face, selfie, identify
  vr, augmented reality, ar: headset, oculus, meta quest, vision pro, arkit; immersive
  wearable, smartwatch: apple watch, wear os, fitbit, garmin
  blockchain, cryptocurrency, crypto, web3: blockchain, cryptocurrency, nft, ethereum, bitcoin, solana, solidity, smart contract, on chain, metamask, stablecoin; wallet, mint, token
  drm, copy protection: licence check, license check, activation, widevine; licence, license
  experiment, a/b testing: split test, p value, confidence interval, significance; variant, cohort
  cms, content management, blog: publish article; article, post, page editor
  task manager, task management, project management, issue tracker: kanban, gantt, todo, sprint, assignee; due date, task, milestone, deadline, board
  public, outside user: ; customer, publish, anyone
  remediation, self healing: auto restart, auto fix; restart, runbook, rollback
  procedural: noise function, perlin; random, generate, seed, endless
  combat, violence, weapon: cannon, gun, turret, raider, enemy, weapon, boss fight; fight, sword, damage, attack
  inbound email, receive email: inbound email, incoming email, imap; inbound, reply
  cli: console script, subcommand; terminal, command, flag
  fraud, abuse detection: chargeback; suspicious, risk score
  dynamic pricing, surge pricing, variable pricing: peak pricing, raise price, increase price, yield management; demand, surge, occupancy, raise, increase, automatic
  hardware, sensor, iot, appliance: bluetooth, ble, zigbee, lorawan, nfc, rfid, raspberry pi, arduino, esp32, gpio, serial port, firmware, usb device, oven, thermostat, smart scale; device, sensor, pair, probe, temperature, reading
  playground, hosted service, web service, online version: try it in the browser, shareable link; visitor, paste, browser, website, hosted
  expression, expression language, query language, formula, dsl: formula, calculator, sql like; group by, precedence, operator, tokenize, syntax, evaluate
  currency conversion, exchange rate, multiple currency, foreign currency: forex, fx, ecb; usd, eur, gbp, convert
  ocr, handwriting recognition: tesseract, textract; scan, extract, recognize
  push notify, mobile push: apns, fcm, web push, onesignal
  orm, query builder: active record, lazy loading; model, relation, mapping
  gpu: cuda, opencl, webgpu; shader
  cluster, clustering, replication, high availability: raft, leader election, sharding, failover, multiple node; replica, node, consensus
  version control: git commit, branching; revision, diff, merge, history
  cookie: set cookie
  javascript, client side script: react, vue, svelte, jquery, alpine.js; script, widget
  level editor, map editor, user generated content, modding: own level, custom level, own map, steam workshop, mod loader; design, paint, place, tile, player made
  game console, console port, console release, console version: playstation, ps5, xbox, nintendo
  exactly once: never duplicate, deduplicate delivery, two phase commit
  backup, restore, disaster recovery: pg dump, mysqldump, point in time recovery; snapshot, dump
  full text search, search engine: elasticsearch, inverted index, fuzzy search; search, index, relevance
  file storage, file sharing, file hosting, document management, attachment: file upload, upload file, attach file; upload, folder, document, pdf
  calendar, calendar sync: caldav, ical, google calendar, outlook calendar; event, agenda
  word processor, spreadsheet, office suite: track changes, mail merge, cell formula
  pdf, print layout: pdf, page break, typeset
  comment, comment system: disqus, giscus, utterances; reply, thread, moderate
  server side rendering, dynamic page, dynamic content: ssr, per request, serverless function, edge function
  animation, transition: animate, easing, tween, keyframe
  timezone, time zone: daylight saving, dst, iana, tzdata; offset
  natural language, nlp: plain english, free text; phrase, sentence, parse
  autofix, automatic fix, rewrite code: codemod, quick fix; fix, rewrite
  type checking, type inference: type error, infer type
  minification, minify, bundling, compression: minify, terser, tree shaking; compress, shrink
  transcoding, video editing, audio editing: ffmpeg, re encode, trim clip; codec, bitrate, trim
  secret management, key management: hashicorp vault, kms, key rotation; secret, rotate
  tracing, apm, profiling: opentelemetry, jaeger, flame graph; span, trace
  log aggregation, log storage, log shipping: loki, logstash, fluentd, splunk
  on call, paging, incident management: pagerduty, opsgenie, escalation policy; page, rota, incident
  load balancing, reverse proxy, api gateway, service mesh: round robin, istio, envoy; upstream, proxy
  autoscaling: scale out, scale up, hpa; replica, load
  cost management, cost optimization, finops: cloud spend, cloud bill; cost, spend, budget
  multiple cloud, other cloud: gcp, azure, aws
  peer to peer, p2p, federation, decentralization: activitypub, fediverse, bittorrent, webrtc, ipfs; peer
  vpn, tunnel, remote access: wireguard, ngrok, tailscale, port forward
  camera, cctv, video surveillance: webcam, rtsp, timelapse, time lapse; footage, lens
  gps tracking, location tracking, vehicle tracking: realtime location, geofence, breadcrumb; gps, position, map, track
  e signature: docusign, sign electronically
  survey, questionnaire: nps, typeform, feedback form
  networking, transport protocol, network protocol: coap, mqtt, tcp, udp, http client, socket
  geolocation, location based: geoip, maxmind, geodns; nearest, country
  programming language, scripting language: javascript, python, lua, ruby, starlark, typescript
  mail server, email server: postfix, exim, dovecot, mta
  cryptography, cryptographic, crypto: cipher, hash function, key exchange
  code coverage, test coverage: lcov, cobertura, line coverage, branch coverage
  feature flag: feature toggle, launchdarkly, percentage rollout
  certificate authority, pki: issue certificate, x.509, acme server
  password manager: autofill, personal vault, personal password
  workflow engine, orchestrator: dag, bpmn, state machine; branching, conditional, step, pipeline
  framework binding, framework adapter, framework integration: react hook, vue plugin, svelte store, angular module
  malware, antivirus, virus: clamav, virustotal
  package registry, artifact hosting: host package, private registry, registry mirror
  fetch data, data loading: from a url, from an url, http request; url, request, load
  enterprise: sso, saml, scim, audit log
`;
