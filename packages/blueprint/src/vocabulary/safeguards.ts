/** What a rule may demand, and after the colon the words that mean doing without it. */
export const SAFEGUARDS = `
  authentication: unauthenticated, anonymous access, anonymously, anonymous user, anonymous request, guest access
  encryption: unencrypted, plaintext
  hash: unhashed, plaintext
  tls: plain http, unencrypted, insecure http
  review: unreviewed, auto merge, straight to main, directly to main
  validation: unvalidated
  signed: unsigned
  compatibility: breaking, stop working,  incompatible, break compatibility
  offline: online only, always online, require internet, require a network, require an internet, require network, require a connection
  eu uk eea europe canada australia switzerland germany: us east, us west, us region, us based, us data center, us datacenter, united states, virginia, ap southeast, ohio, oregon, singapore, in the us
  accessibility: inaccessible, mouse only
  parameterized: string concatenation, string interpolation
  consent optin: by default, automatically enroll, before consent
  utc: local time, local timezone, local time zone
  integer: float, double precision
  cents: float, double precision, a double, f64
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
  anonymous anonymize: real name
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
