export { needsPerson } from "./audience.ts";
export { isUnderLease, requireToken } from "./guards.ts";
export { type HandoffContext, handoffsOf, targetsOf, withTargets } from "./handoffs.ts";
export { DEFAULT_LEASE_MS, expireClaim, hasExpired, hasRunOut, type Leased, leaseEnd } from "./lease.ts";
export { decide } from "./lifecycle.ts";
export type { Actor, AttemptOutcome, Move } from "./moves.ts";
export { inCandidateOrder, type Orderable } from "./order.ts";
export { type Disk, registeredRoots, Scope, type Scoped } from "./scope.ts";
