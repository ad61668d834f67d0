import { readFileSync } from "node:fs";
import { STALL_CLASSES } from "@blocker/schema";
import { readTree } from "@blocker/testing";
import { describe, expect, test } from "vitest";
import { ago, keyOf, Org, verdicts } from "./org.ts";

const supervised = { supervised: true };
const reviewOf = (producer) => ({ workItemId: producer.item, reviewsAssignmentId: producer.id, openedAt: ago(280) });
const boss = { key: "boss" };

/** Each plants one stall in a lane named `n`, and gives the finding that is due. */
const STALLS = {
  "a handoff to a session that has nothing": (org, n) => {
    org.add("sessions", { sessionKey: keyOf(`${n}idle`) });
    org.attest(org.closedLane(n), 200, { kind: "completion", note: `Done. Handing over to ${keyOf(`${n}idle`)}.` });
    return `handoff-break asg_${n}`;
  },
  "a handoff to a card that was never opened": (org, n) => {
    org.attest(org.lane(n, supervised), 100, { note: "Next: asg_nowhere takes the rollout" });
    return `handoff-break asg_${n}`;
  },
  "a handoff to a role that is bound to a retired session": (org, n) => {
    org.add("sessions", { sessionKey: "gone", state: "retired" });
    org.add("roles", { name: "auditor", boundSessionKey: "gone" });
    org.attest(org.closedLane(n), 200, { note: "Ready for the auditor" });
    return `handoff-break asg_${n}`;
  },
  "a surrendered card": (org, n) => `handoff-break ${org.closedLane(n, "surrendered").id}`,
  "a holder that was retired": (org, n) =>
    `handoff-break ${org.closedLane(n, "revoked", {}, { session: { state: "retired" } }).id}`,
  "a wake that was dropped": (org, n) => {
    const lane = org.lane(n);
    org.turn(lane, 15);
    const wakeId = org.wake(lane, 10, { state: "canceled" });
    org.add("wake_cancellations", {
      wakeId,
      canceledAt: ago(10),
      outcomeKind: "no_replacement",
      actionNeeded: 1,
      primaryWorkKind: "assignment",
      primaryWorkId: lane.id,
    });
    return `handoff-break ${lane.id}`;
  },
  "a card that fell through its role": (org, n) =>
    `handoff-break ${org.lane(n, { ...supervised, card: { holderRole: "qa", holderFallback: 1 } }).id}`,
  "one wake consumed again and again": (org, n) => {
    const lane = org.lane(n, supervised);
    for (const minutes of [90, 60, 30]) org.wake(lane, minutes, { state: "fired", prompt: "Open the rollout card" });
    return `handoff-break ${lane.id}`;
  },
  "a question that the one asked sits on": (org, n) => {
    const lane = org.lane(n, supervised);
    org.add("decision_requests", {
      id: `dr_${n}`,
      kind: "agent",
      assignmentId: lane.id,
      expecterSessionKey: "boss",
      raisedAt: ago(200),
    });
    return `handoff-break ${lane.id}`;
  },
  "a completed review that holds a failing verdict": (org, n) => {
    const producer = org.closedLane(n);
    org.verdict(org.closedLane(`${n}r`, "completed", reviewOf(producer)), 210, "changes-requested");
    return `red-proof ${producer.id}`;
  },
  "a failing verdict on the producer itself": (org, n) => {
    const producer = org.closedLane(n);
    org.attest(producer, 210, { kind: "verdict", verdictKind: "changes-requested", bySession: null, byUser: "ada" });
    return `red-proof ${producer.id}`;
  },
  "a card with no entitlement": (org, n) => `supervision-dark ${org.lane(n).id}`,
  "a card at terminus": (org, n) => {
    org.add("supervision_entitlements", { assignmentId: org.lane(n).id, state: "terminus" });
    return `supervision-dark asg_${n}`;
  },
  "an armed card whose holder never ran": (org, n) =>
    `supervision-dark ${org.lane(n, { ...supervised, ran: false }).id}`,
  "a block scoped to the card, which protects nothing": (org, n) => {
    org.fact("work-blocked", org.lane(n).id);
    return `supervision-dark asg_${n}`;
  },
  "a block that was lifted": (org, n) => {
    const { key, id } = org.lane(n);
    org.fact("work-blocked", key);
    org.fact("work-unblocked", key);
    return `supervision-dark ${id}`;
  },
  "a pending effort probe": (org, n) => {
    org.wake(org.lane(n), -30, { consumer: "effort_probe" });
    return `supervision-dark asg_${n}`;
  },
  "an agent's question, which pauses nothing": (org, n) => {
    org.add("decision_requests", { id: `dr_${n}`, kind: "agent", assignmentId: org.lane(n).id, raisedAt: ago(200) });
    return `supervision-dark asg_${n}`;
  },
  "an escalation that came to nothing": (org, n) => {
    org.chase(org.lane(n), "escalation", 120, { to: boss });
    return `supervision-dark asg_${n}`;
  },
  "prods burned in an outage": (org, n) => {
    const lane = org.lane(n, { ran: false });
    for (const minutes of [330, 320, 310]) org.chase(lane, "prod", minutes, { status: "failed" });
    org.turn(lane, 300);
    org.add("assignment_prods", { assignmentId: lane.id, prodCount: 3 });
    return `retry-exhausted ${lane.id}`;
  },
  "a block that is only prose": (org, n) => {
    const lane = org.lane(n, supervised);
    org.attest(lane, 100, { note: "Blocked on the staging database." });
    org.add("events", {
      ts: ago(101),
      kind: "denied",
      verb: "condition",
      sessionKey: lane.key,
      payload: "not_authorized",
    });
    return `false-blocker ${lane.id}`;
  },
  "a block whose card has closed": (org, n) => {
    const lane = org.lane(n, supervised);
    org.attest(lane, 260, {
      note: `Waiting on ${org.closedLane(`${n}x`, "completed", {}, { item: { state: "closed" } }).id}`,
    });
    org.fact("work-blocked", lane.key);
    return `false-blocker ${lane.id}`;
  },
  "a block whose request was ruled": (org, n) => {
    const lane = org.lane(n, supervised);
    org.add("decision_requests", { id: `dr_${n}`, kind: "statute", raisedAt: ago(270), status: "ruled" });
    org.attest(lane, 260, { note: `Blocked until dr_${n} is ruled` });
    org.fact("work-blocked", lane.key);
    return `false-blocker ${lane.id}`;
  },
  "a block whose quota has recovered": (org, n) => {
    const lane = org.lane(n, supervised);
    org.attest(lane, 260, { note: "Blocked: out of quota" });
    org.fact("work-blocked", lane.key);
    org.fact("quota-recovered", "claude", 100);
    return `false-blocker ${lane.id}`;
  },
  "four review rounds, over two reviewers": (org, n) => {
    const producer = org.lane(n, supervised);
    for (const who of ["a", "b"]) {
      const review = org.closedLane(n + who, "completed", reviewOf(producer));
      for (const minutes of [250, 240]) org.verdict(review, minutes, "changes-requested");
    }
    return `motion-without-advancement ${producer.id}`;
  },
  "a usage limit": (org, n) => {
    org.fail(org.lane(n, { ...supervised, session: { host: n } }), "{:error, :usageLimitExceeded}");
    return `cannot-run asg_${n}`;
  },
  "an error that no list names": (org, n) => {
    org.fail(org.lane(n, { session: { host: n } }), "zsh: bad substitution");
    return `cannot-run asg_${n}`;
  },
  "an item that was never staffed": (org, n) => {
    org.add("work_items", {
      id: `wi_${n}`,
      createdAt: ago(90),
      routingWakeId: org.wake(boss, -600, { origin: "process:tightbeam" }),
    });
    return `no-card wi_${n}`;
  },
  "an item whose last card closed": (org, n) => `no-card ${org.closedLane(n).item}`,
};

/** Each plants something that looks stalled and is not. */
const TRAPS = {
  "an old dueAt on an armed card": (org, n) => org.lane(n, supervised),
  "a block, which covers every card of its session": (org, n) => {
    const lane = org.lane(n);
    org.add("assignments", { id: `${lane.id}2`, holderKey: lane.key, openedAt: ago(500) });
    org.attest(lane, 260, { note: "Blocked on the lawyers" });
    org.fact("work-blocked", lane.key);
    org.fact("quota-recovered", null, 100);
  },
  "an open decision on the card": (org, n) =>
    org.add("decision_requests", { id: `dr_${n}`, kind: "statute", assignmentId: org.lane(n).id, raisedAt: ago(290) }),
  "an open decision of its holder": (org, n) =>
    org.add("decision_requests", {
      id: `dr_${n}`,
      kind: "operator",
      raiserSessionKey: org.lane(n).key,
      raisedAt: ago(290),
    }),
  "a producer whose review is open": (org, n) => {
    const producer = org.lane(n);
    org.attest(producer, 280, { note: "Waiting for review" });
    org.lane(`${n}r`, { ...supervised, card: reviewOf(producer) });
  },
  "a parent whose child is working": (org, n) =>
    org.turn(org.lane(`${n}c`, { session: { spawnedBy: org.lane(n).key } }), 5, { status: "running" }),
  "a pending condition wake": (org, n) => {
    const lane = org.lane(n);
    org.attest(lane, 280, { note: "Waiting for the deploy" });
    org.wake(lane, -120, { conditionKind: "deployed" });
  },
  "a wake with no card named": (org, n) => org.wake(org.lane(n), -10),
  "a queued turn with no card named": (org, n) => org.turn(org.lane(n), 1, { status: "queued" }),
  "a canceled wake that lives on": (org, n) => {
    const lane = org.lane(n);
    const [wakeId, replacementWakeId] = [org.wake(lane, 20, { state: "canceled" }), org.wake(lane, -20)];
    org.add("wake_cancellations", {
      wakeId,
      replacementWakeId,
      canceledAt: ago(20),
      outcomeKind: "replacement",
      actionNeeded: 1,
    });
  },
  "a dropped wake on a supervised card": (org, n) => {
    const wakeId = org.wake(org.lane(n, supervised), 20, { state: "canceled", assignmentId: `asg_${n}` });
    org.add("wake_cancellations", { wakeId, canceledAt: ago(20), outcomeKind: "no_replacement", actionNeeded: 1 });
  },
  "a long running turn": (org, n) => org.turn(org.lane(n), 280, { status: "running" }),
  "a gateway restart": (org, n) =>
    org.turn(org.lane(n, supervised), 100, {
      status: "failed_unknown",
      wakeId: `w_${n}`,
      error: "interrupted: outcome unknown",
    }),
  "a failure that a later turn cleared": (org, n) => {
    const lane = org.lane(n, supervised);
    org.fail(lane, "rate limit");
    org.turn(lane, 50);
  },
  "a failed turn that filed first": (org, n) => {
    const lane = org.lane(n, supervised);
    org.fail(lane, "rate limit");
    org.attest(lane, 100.5);
  },
  "an iceboxed item": (org, n) => org.lane(n, { item: { state: "iceboxed" } }),
  "prods past the limit on an armed card": (org, n) =>
    org.add("assignment_prods", { assignmentId: org.lane(n, supervised).id, prodCount: 7 }),
  "a fresh escalation": (org, n) => {
    const lane = org.lane(n);
    org.add("assignment_prods", { assignmentId: lane.id, prodCount: 4, stalledAt: ago(10) });
    org.chase(lane, "escalation", 10, { to: boss });
  },
  "supervision's own repeated wakes": (org, n) => {
    const lane = org.lane(n, supervised);
    for (const minutes of [90, 60, 30]) org.chase(lane, "prod", minutes);
  },
  "a holder with a slow rhythm": (org, n) => {
    const lane = org.lane(n, { ran: false });
    for (const minutes of [500, 400, 300, 200, 100]) org.turn(lane, minutes);
  },
  "notes that say unblocked": (org, n) =>
    org.attest(org.lane(n, supervised), 100, { note: "Was blocked on CI; not blocked now, unblocked by asg_x." }),
  "a failing verdict whose repair is owned": (org, n) => {
    const producer = org.closedLane(n);
    org.verdict(org.closedLane(`${n}r`, "completed", reviewOf(producer)), 210, "changes-requested");
    org.lane(`${n}f`, { ...supervised, card: { workItemId: producer.item, openedAt: ago(190) } });
  },
  "four rounds that ended clean": (org, n) => {
    const review = org.closedLane(`${n}r`, "completed", reviewOf(org.lane(n, supervised)));
    for (const verdict of ["changes-requested", "changes-requested", "changes-requested", "reviewed-clean"])
      org.verdict(review, 210, verdict);
  },
  "a handoff that was taken up": (org, n) => {
    const next = org.lane(`${n}b`, supervised);
    org.attest(org.lane(n, supervised), 100, { note: `Next is ${next.key}` });
  },
  "a new item": (org, n) => org.add("work_items", { id: `wi_${n}`, createdAt: ago(10) }),
};

test.each(Object.keys(STALLS))("finds %s", async (name) => {
  const org = new Org();
  const due = STALLS[name](org, "a");
  expect(verdicts(await org.patrol())).toEqual([due]);
});

test.each(Object.keys(TRAPS))("is not alarmed by %s", async (name) => {
  const org = new Org();
  TRAPS[name](org, "a");
  expect(await org.patrol()).toMatchObject({ findings: [], problems: [], clear: STALL_CLASSES });
});

test.each(["main", "0.1.8", "0.1.7"])("finds all of them at once, and no other, in the build %s", async (build) => {
  const org = new Org(build);
  // The routing reminder makes the boss scheduled, and so about to answer.
  const stalls = Object.entries(STALLS).filter(([name]) => !name.includes("sits on"));
  const due = stalls.map(([, plant], index) => plant(org, `s${index}`));
  for (const [index, plant] of Object.values(TRAPS).entries()) plant(org, `t${index}`);
  const before = [readFileSync(org.path), readFileSync(`${org.path}-wal`)];

  const result = await org.patrol();

  expect(verdicts(result)).toEqual(due.sort());
  expect(new Set(result.findings.map((finding) => finding.class)).size).toBe(8);
  expect(before[0].equals(readFileSync(org.path)) && before[1].equals(readFileSync(`${org.path}-wal`))).toBe(true);
  expect(JSON.stringify([result, readTree(`${org.home}/.agents`)])).not.toContain("never-read-this");
});

describe("an outage", () => {
  test("is one finding for each harness and host, and one notice", async () => {
    const org = new Org("0.1.8");
    for (const name of ["a", "b", "c"])
      org.fail(org.lane(name, supervised), "HTTP status 401, token=sk-live-AAAA1111bbbb2222cccc3333");
    org.fail(org.lane("d", { ...supervised, session: { harness: "codex" } }), "model_unavailable");
    org.add("harness_health_incidents", {
      id: "i",
      harness: "claude",
      host: "studio",
      state: "open",
      openedAt: ago(99),
    });

    const { findings, notified } = await org.patrol();

    expect(findings.map(({ cards }) => cards.length)).toEqual([3, 1]);
    expect(findings[0].title).toBe("claude@studio is stopped by a dead login");
    expect(findings[0].evidence).toMatch(/wake w_\d+, anthropic.*\[redacted\].*incident/);
    expect(notified).toHaveLength(2);
    org.fail(org.lane("e", supervised), "unauthorized");
    expect((await org.patrol()).notified).toEqual([]);
  });

  test("is not announced when Tightbeam has told the owner", async () => {
    const org = new Org();
    org.fail(org.lane("a", supervised), "rate_limit");
    org.fact("user-alerted", "ada");
    expect(await org.patrol()).toMatchObject({ findings: [{ class: "cannot-run" }], notified: [] });
  });

  test("of the gateway is one finding, but batched wakes are not late", async () => {
    const org = new Org();
    for (const name of ["a", "b", "c", "d"]) org.wake(org.lane(name), 60, { class: "fyi" });
    expect(verdicts(await org.patrol())).toEqual([]);
    expect(verdicts(await org.patrol({ after: 200 }))).toEqual(["cannot-run gateway"]);
  });
});

test("tells liveness from advancement across cycles", async () => {
  const org = new Org();
  const [spinning, advancing] = [org.lane("spin", supervised), org.lane("work", supervised)];
  const seen = [];
  for (const after of [0, 10, 20, 30, 40]) {
    for (const lane of [spinning, advancing]) org.attest(lane, 1 - after, { note: "Still looking" });
    for (const { item } of after < 40 ? [advancing] : [advancing, spinning]) {
      org.add("artifacts", {
        artifactId: item,
        workItemId: item,
        originPath: "plan.md",
        contentSha256: `v${after}`,
        createdAt: ago(500),
      });
    }
    seen.push(verdicts(await org.patrol({ after })));
  }
  expect(seen).toEqual([[], [], [], ["motion-without-advancement asg_spin"], []]);
});

test("obeys the prod limit, the quiet limit and the failing verdicts that it is given", async () => {
  const org = new Org();
  org.add("assignment_prods", { assignmentId: org.lane("a").id, prodCount: 3 });
  org.attest(org.closedLane("b"), 210, { kind: "verdict", verdictKind: "tests-failed" });
  const options = { env: { TIGHTBEAM_PROD_LIMIT: "5" }, quietAfter: "6h", failingVerdicts: ["tests-failed"] };
  expect(verdicts(await org.patrol(options))).toEqual(["red-proof asg_b"]);
});

test("names the review that the longest chain waits on as the critical path", async () => {
  const org = new Org();
  org.lane("other", supervised);
  org.lane("review", { ...supervised, card: reviewOf(org.lane("a")) });
  expect((await org.patrol()).critical_path).toMatchObject({
    subject: "asg_review",
    holder: keyOf("review"),
    state: "held",
    steps_behind: 1,
  });
});

test.each([
  ["Out of quota", ["false-blocker asg_a"]],
  ["Needs asg_b to land first", ["false-blocker asg_a"]],
  ["Carrying on from asg_b", []],
])("verifies a recorded block against the note %j", async (note, due) => {
  const org = new Org();
  const lane = org.lane("a", { supervised: true });
  org.closedLane("b", "completed", {}, { item: { state: "closed" } });
  org.attest(lane, 260, { kind: "progress", note });
  org.fact("work-blocked", lane.key);
  org.fact("quota-recovered", null, 20);
  expect(verdicts(await org.patrol())).toEqual(due);
});

test("leaves no read open, which would keep the gateway from emptying its log", async () => {
  const org = new Org();
  org.lane("a");
  await org.patrol();
  expect(org.database.prepare("PRAGMA wal_checkpoint(TRUNCATE)").get()).toMatchObject({ busy: 0 });
});
