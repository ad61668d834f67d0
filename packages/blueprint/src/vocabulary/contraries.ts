/** What a rule may say of a thing, and after the colon the words with which work says the contrary. */
export const CONTRARIES = `
  static: dynamic
  dynamic: static
  before: after, end
  after: before
  local, ondevice: remote, server, cloud, online
  server, serverside: client, browser, device, firmware, local
  accept: refuse, reject
  refuse, reject: accept, allow
  fatal, abort, fail, stop, error: warn, continue, downgrade, pass
  unique, own, individual, fresh, separate: share, same, reuse, single
  hide: show, export, print, expose
  show: hide
  encrypt: decrypt, plain, plaintext
  open, opensource: close, commercial, proprietary
  close: open
  lock: unlock
  unlock: lock
  keep, preserve, retain, survive, permanent: drop, delete, erase, discard, strip, purge, remove, expire, prune, overwrite
  delete, erase, discard, strip: keep, retain, indefinitely, leave
  free: pay, subscription, charge, plan, pro, premium, fee
  optional: require, mandatory
  explicit, manual, human: automatic, silently, scheduled
  sequential: parallel, random
  fixed: latest, newest, random, dynamic
  private: public
  poll: push, websocket
  lossless: lossy
  readonly: write, modify
  asynchronous, async: synchronous, blocking, wait
  appendonly, unchanged, untouched, frozen, unmodified: modify, change, rewrite, replace
`;
