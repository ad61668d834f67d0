import { join } from "node:path";
import { scrubbedEnv, tempFolder } from "@blocker/testing";
import { TightbeamDatabase } from "@blocker/testing/tightbeam";
import { onTestFinished } from "vitest";
import { runPatrol } from "../src/index.ts";

const NOW = Date.parse("2027-01-05T12:00:00Z");
export const ago = (minutes) => NOW - minutes * 60_000;
export const keyOf = (name) => `agent:main:clawline:ada:main s_${name}`;

/** One cycle in a scratch home, some minutes after NOW. */
export function patrolIn(home, { after = 0, env, ...options } = {}) {
  return runPatrol({
    home: join(home, ".agents"),
    cwd: home,
    env: { ...scrubbedEnv(home), ...env },
    now: new Date(ago(-after)),
    ...options,
  });
}

/** A Tightbeam organization whose gateway keeps the database open, so that its rows are still in the WAL. */
export class Org extends TightbeamDatabase {
  constructor(build = "main") {
    const home = tempFolder();
    super(join(home, "state.db"), build);
    this.home = home;
    this.serial = 0;
    onTestFinished(() => this.database.close());
    this.add("sessions", { sessionKey: "boss" });
  }

  patrol(options) {
    return patrolIn(this.home, { tightbeam: this.path, ...options });
  }

  /** A work item with one open card, whose holder last ran five hours ago. Nothing chases it unless `supervised`. */
  lane(name, { supervised = false, ran = true, card, session, item } = {}) {
    const lane = { id: `asg_${name}`, item: card?.workItemId ?? `wi_${name}`, key: keyOf(name) };
    this.add("sessions", { sessionKey: lane.key, spawnedBy: "boss", ...session });
    this.add("work_items", { id: lane.item, createdAt: ago(900), ...item });
    this.add("assignments", { id: lane.id, holderKey: lane.key, workItemId: lane.item, openedAt: ago(600), ...card });
    if (ran) this.turn(lane, 300);
    if (supervised) this.add("supervision_entitlements", { assignmentId: lane.id, dueAt: ago(200) });
    return lane;
  }

  closedLane(name, outcome = "completed", card = {}, rest = {}) {
    return this.lane(name, { card: { state: "closed", outcome, closedAt: ago(200), ...card }, ...rest });
  }

  turn({ key }, minutes, row = {}) {
    const isOpen = row.status === "running" || row.status === "queued";
    this.add("turns", { sessionKey: key, createdAt: ago(minutes + 1), endedAt: isOpen ? null : ago(minutes), ...row });
  }

  fail(lane, error, minutes = 100) {
    this.turn(lane, minutes, {
      status: "failed",
      error,
      wakeId: this.wake(lane, minutes + 1, { state: "fired", prompt: `Try ${this.serial}` }),
    });
  }

  wake({ key }, minutes, row = {}) {
    const wakeId = `w_${++this.serial}`;
    this.add("wakes", { wakeId, sessionKey: key, dueAt: ago(minutes), createdAt: ago(400), ...row });
    return wakeId;
  }

  attest({ id, key }, minutes, row = {}) {
    this.add("attests", { id: `att_${++this.serial}`, assignmentId: id, bySession: key, ts: ago(minutes), ...row });
  }

  verdict(review, minutes, verdictKind, commit = "c0ffee") {
    this.attest(review, minutes, {
      kind: "verdict",
      verdictKind,
      commitRefs: JSON.stringify([{ repo: "studio:/code/shop", commit }]),
    });
  }

  fact(kind, scope, minutes = 250) {
    this.add("condition_facts", { kind, scope, ts: ago(minutes) });
  }

  chase(lane, wakeKind, minutes, { to = lane, status = "delivered" } = {}) {
    const wakeId = this.wake(to, minutes, { state: "fired", origin: "process:tightbeam", prompt: "Still there?" });
    this.add("supervision_liveness_sidecar", { wakeId, assignmentId: lane.id, wakeKind, controllerState: "settled" });
    this.turn(to, minutes, { wakeId, status });
  }
}

export const verdicts = ({ findings }) => findings.map((finding) => `${finding.class} ${finding.subject}`).sort();
