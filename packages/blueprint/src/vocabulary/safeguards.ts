/** What a rule may demand, and after the colon the words that mean doing without it. */
export const SAFEGUARDS = `
  authentication: unauthenticated, anonymous access, anonymously, anonymous user, anonymous request, guest access
  encryption: unencrypted, plaintext, in the clear
  hash: unhashed, plaintext, in the clear
  tls: plain http, unencrypted, insecure http
  review: unreviewed, auto merge, straight to main, directly to main
  validation: unvalidated
  signed: unsigned
  compatibility: breaking, stop working, incompatible, break compatibility
  offline: online only, always online, require internet, require a network, require an internet, require network, require a connection
  eu uk eea europe canada australia switzerland germany frankfurt ireland london: us east, us east1, us east4, us west, us west1, us central, us central1, eastus, westus, iowa, california, tokyo, mumbai, us region, us based, us datacenter, united states, virginia, ap southeast, ohio, oregon, singapore, in the us
  accessibility: inaccessible, outline none, mouse only, hover only, pointer only
  keyboard: mouse only, hover only, pointer only, dragging only
  parameterized: string concatenation, string interpolation, concatenate, f string
  consent optin: by default, automatically enroll, pre ticked, pre checked, opt out, before consent
  utc: local time, local timezone, local time zone
  integer: float, double precision
  cents: float, double precision, a double, f64
  decimal: float, double precision
  appendonly: in place, modify, update existing, delete
  stateless: sticky session, in memory session, stateful
  localfirst: cloud only, server only, cloud storage, online only
  permissive: gpl, agpl, copyleft
  mit: gpl, agpl, copyleft
  reversible: irreversible, one way
  private: public, publicly
  opensource: closed source, proprietary
  readonly: write, modify
  deterministic: nondeterministic, non deterministic, random
  serverside: client side
  localization translate: hardcode
  anonymous anonymize: real name
  free: paywall, paid plan, paid tier
  automatic: manual
  ondevice: our server, remote server, cloud, upload, to thirdparty, to a thirdparty, to an thirdparty
  windows: macos only, mac only, linux only, unix only
  macos: windows only, linux only
  linux: windows only, macos only, mac only
  android: ios only, iphone only
  ios: android only
  firefox safari: chrome only, chromium only
  redact mask: unredacted, unmasked
  balance: unbalanced
  authoritative: trust the client, client side
  sequential: random, uuid
  attribution:
  pinned: latest tag, floating tag, unpinned
  durable: memory buffer, in memory, fire and forget
  idempotent: append rows, blind insert
  authorization:
  approval human: automatic, auto approve, auto publish, auto merge
  confirmation: silently, unprompted
  verification: insecure, verify none, insecureskipverify, any certificate, self signed certificate
  audit:
  backup:
  mfa: just a password, only a password, password alone, password only
  ratelimit:
  sanitize:
  csrf:
  test:
`;
