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
  mfa, 2fa, two factor, multi factor, second factor, totp, authenticator code
  tls, https, ssl
  compatibility, backward compatibility, backwards compatibility, backward compatible, backwards compatible
  store, save, persist, retain, storage
  send, transmit, sent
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
  override, overridden
  undo, undone
  resell, resold, resale
  choose, chosen, choice
  lose, lost, loss
  freeze, frozen
  leave, left
  see, seen
  draw, drawn
  break, broken
  maximum, max
  minimum, min
  remove, removal
  deny, denial
  expire, expiry
  invalid, invalidate
  retain, retention
  cite, citation
  multiple, multi
  erase, erasure
  downmigration, down migration, down script
  backup, back up
  popup, pop up
  birthday, date of birth, birth date
  commonjs, cjs
  esm, es module, ecmascript module
  webassembly, wasm
  uk, united kingdom, britain
  usa, united states
  usd, dollar
  eur, euro
  gbp, sterling
  indefinitely, forever
  evaluate, eval
  telephony, telephone
  datacenter, data center, data centre
  jwt, json web token
  parameterized, prepared statement
  cssinjs, css in js
  inbound, incoming
  outbound, outgoing
  durable, durably
  javascript, js
  allocate, allocation
  acknowledge, ack
  subtitle, closed caption
  grocery, supermarket
  employee, staff
  customer, shopper
  student, pupil, learner
  doctor, physician, clinician
  convert, conversion
  delete, deletion
  matrix, matrices
  signed, signature
  calculate, compute
  image, imagery, photo, photograph, picture
  ebook, e book
  website, site, web site
  family, relatives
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
  organization, organisation
  personalize, personalized, personalise, personalised, personalisation, personalization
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

/** The stemmer would take each of these for another word. */
export const UNSTEMMED = `
  performance publisher replacement breaking accounting marketing news windows rails likes follower followers embeddings organization generic permissive ios aws ads added ad
  locale locales localization localisation internationalization internationalisation ratings rating authorization production
  conversation conversations screening applicant applicants animation experimental university customization directions community personalization personalisation personalize personalise personalized personalised generative
`;
