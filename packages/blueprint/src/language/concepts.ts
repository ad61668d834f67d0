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
  sell, sold, sale
  write, written, wrote
  buy, bought
  pay, paid
  give, given
  hide, hidden
  hold, held
  take, taken
  lend, lent, loan
  rent, rental
  child, children
  advise, advice
  decide, decision
  recognize, recognition
  transcribe, transcription, transcript
  prescribe, prescription
  diagnose, diagnosis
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
  modify, modification, edit, alter, mutate, overwrite, overwritten, touch
  hardcode, hard code
  selfhosted, self hosted, self hosting, on premise, on premises, on prem
  ecommerce, e commerce, storefront, online shop, online store, webshop
  offdevice, leave the device, leave the machine, leave the user's device, leave the user's machine, leave the browser, leave the computer, off device, leave our infrastructure, leave our network, leave our servers, leave the network, leave the phone, leave the premises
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
