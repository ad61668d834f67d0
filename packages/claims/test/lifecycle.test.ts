import { BlockerError, HOUR_MS, isHeld, isOpen } from "@blocker/schema";
import { sampleBlocker } from "@blocker/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { decide } from "../src/index.ts";

const step = fc.record({
  move: fc.oneof(
    {
      weight: 4,
      arbitrary: fc.record({ kind: fc.constant("claim"), leaseMs: fc.constantFrom(undefined, 2 * HOUR_MS) }),
    },
    {
      weight: 10,
      arbitrary: fc.constantFrom(
        { kind: "start" },
        { kind: "note", text: "Tried" },
        { kind: "renew" },
        { kind: "release" },
        { kind: "resolve", proof: "Seen" },
        { kind: "escalate", reason: "requires_user_input", detail: "Which?" },
        { kind: "answer", text: "Yes", verdict: "accept" },
        { kind: "answer", text: "No", verdict: "decline" },
        { kind: "answer", text: "Try", verdict: "return" },
        { kind: "withdraw", reason: "Moot" },
        { kind: "dismiss" },
        { kind: "categorize", category: "Approval needed" },
        { kind: "categorize", category: "Unknown blocker" },
        { kind: "reopen" },
        { kind: "merge", into: "BLK-other" },
      ),
    },
  ),
  right: fc.constantFrom("none", "latest token", "latest token", "former token", "force"),
  hoursLater: fc.constantFrom(0, 0, 1, 3, 23, 25),
});

/** The rules, stated apart from the code: the next status, or null for a refusal. */
function expected(model, { move, right }, token, time) {
  const expired = isHeld(model.status) && time > model.until;
  const held = isHeld(model.status) && !expired;
  const status = expired ? "idle" : model.status;
  if (token !== undefined && (!held || token !== model.token)) return null;
  if (held && right === "none") return null;
  if (move.kind === "claim") return status === "idle" || (held && right === "force") ? "claimed" : null;
  if (move.kind === "reopen") return isOpen(status) && status !== "unresolvable" ? null : "idle";
  if (move.kind === "categorize") return status === "superseded" ? null : status;
  if (move.kind === "merge" || move.kind === "dismiss")
    return isOpen(status) || status === "stale" ? "superseded" : null;
  if (!isOpen(status)) return null;
  return {
    start: held ? "in_progress" : null,
    note: held ? "in_progress" : status,
    renew: held ? status : null,
    release: held || expired ? "idle" : null,
    resolve: model.category === "Approval needed" ? null : "resolved",
    escalate: "unresolvable",
    answer: move.verdict === "return" ? "idle" : "resolved",
    withdraw: "superseded",
  }[move.kind];
}

test("every sequence of moves follows the model, and reaches no forbidden state", () => {
  const start = fc.record({
    category: fc.constantFrom("Approval needed", "Unknown blocker"),
    status: fc.constantFrom("idle", "stale"),
  });
  fc.assert(
    fc.property(start, fc.array(step, { maxLength: 40, size: "max" }), (first, steps) => {
      let blocker = sampleBlocker({ id: "BLK-one", ...first });
      const model = { ...first, token: "never given", former: "never given", until: 0, lease: 0, attempts: 0 };
      let time = Date.parse("2027-01-01");
      for (const [index, one] of steps.entries()) {
        time += one.hoursLater * HOUR_MS;
        const token = { "latest token": model.token, "former token": model.former }[one.right];
        const move = { ...one.move, token: `token-${index}` };
        const make = () =>
          decide(blocker, move, { name: "agent", token, force: one.right === "force" }, new Date(time));
        const status = expected(model, one, token, time);
        if (status === null) {
          expect(make).toThrow(BlockerError);
          continue;
        }
        blocker = { ...blocker, ...make().set };
        model.status = status;
        model.category = move.category ?? model.category;
        if (move.kind === "claim")
          Object.assign(model, { former: model.token, token: move.token, lease: move.leaseMs ?? 24 * HOUR_MS });
        if (["claim", "note", "renew"].includes(move.kind)) model.until = time + model.lease;
        if (["note", "release", "resolve", "escalate", "answer"].includes(move.kind)) model.attempts++;

        expect([blocker.status, blocker.category]).toEqual([status, model.category]);
        expect(Boolean(blocker.dismissed)).toBe(move.kind === "dismiss");
        expect([blocker.attempts.length, blocker.attempts_count]).toEqual([model.attempts, model.attempts]);
        expect([blocker.claimed_by, blocker.claimed_at, blocker.claim_token_hash].map(Boolean)).toEqual(
          Array(3).fill(isHeld(status)),
        );
        expect([blocker.all_resolved, blocker.resolved_at].map(Boolean)).toEqual(Array(2).fill(status === "resolved"));
        expect(Boolean(blocker.unresolvable_reason)).toBe(status === "unresolvable");
      }
    }),
    { numRuns: 500 },
  );
});

test.each([
  [{ dismissed: true }, "It was dismissed."],
  [{ superseded_by: "BLK-other" }, "It was merged into BLK-other."],
  [{}, "It was withdrawn."],
])("a refusal says how a blocker with %j was superseded", (fields, hint) => {
  const blocker = sampleBlocker({ id: "BLK-moot", status: "superseded", ...fields });
  expect(() => decide(blocker, { kind: "claim", token: "t" }, { name: "ada" }, new Date(0))).toThrow(
    expect.objectContaining({ code: "wrong_status", hint: expect.stringContaining(hint) }),
  );
});
