import { STALL_CLASSES } from "@blocker/schema";
import fc from "fast-check";
import { expect, test } from "vitest";
import { inspect } from "../src/index.ts";
import { claimsBlock } from "../src/notes.ts";

const now = Date.parse("2027-01-05T12:00:00Z");
const ago = (minutes) => now - minutes * 60_000;
const LISTS = ["items", "cards", "sessions", "turns", "wakes", "attests", "holds"];

function snapshotOf(parts) {
  const rows = LISTS.map((list) => [list, parts.flatMap((part) => part[list] ?? [])]);
  return {
    id: "org",
    source: "tightbeam",
    shows: STALL_CLASSES,
    quiet_after: 30 * 60_000,
    ...Object.fromEntries(rows),
  };
}

/** Every way in which the card `id`, held by a session of that name, may be lawful. */
const LAWFUL = {
  supervised: () => ({ card: { supervised: true } }),
  running: (id) => ({ turns: [{ id: `${id}r`, session: id, status: "running", created_at: ago(39) }] }),
  scheduled: (id) => ({ wakes: [{ id: `${id}w`, session: id, state: "pending", due_at: ago(-90) }] }),
  recent: (id) => ({ attests: [{ id: `${id}a`, card: id, kind: "progress", at: ago(5), by: id }] }),
  blocked: (id) => ({ holds: [{ id: `${id}h`, kind: "block", session: id, since: ago(900) }], card: { prods: 9 } }),
  deciding: (id) => ({ holds: [{ id: `${id}d`, kind: "decision", card: id, since: ago(900) }], card: { prods: 9 } }),
  leased: () => ({ card: { lease_end: ago(-1) } }),
  backlog: () => ({ card: { state: "unstarted" } }),
  reviewed: (id) => ({
    cards: [{ id: `${id}v`, title: "Review", state: "open", reviews: id, supervised: true, opened_at: ago(50) }],
  }),
};

const lane = fc.record({
  reason: fc.constantFrom(...Object.keys(LAWFUL)),
  turnsAgo: fc.array(fc.integer({ min: 40, max: 50 }), { maxLength: 6 }),
  age: fc.integer({ min: 60, max: 99_999 }),
});

function rowsOf({ reason, turnsAgo, age }, id) {
  const { card, cards = [], turns = [], ...rest } = LAWFUL[reason]?.(id) ?? {};
  return {
    ...rest,
    items: [{ id: `i${id}`, title: id, state: "open", created_at: ago(age) }],
    sessions: [{ id }],
    cards: [{ id, title: id, state: "open", holder: id, item: `i${id}`, opened_at: ago(age), ...card }, ...cards],
    turns: [
      ...turnsAgo.map((minutes, n) => ({
        id: `${id}t${n}`,
        session: id,
        status: "delivered",
        created_at: ago(minutes),
      })),
      ...turns,
    ],
  };
}

test("lawful work is never a stall, and the same work without its reason always is", () => {
  fc.assert(
    fc.property(fc.array(fc.tuple(lane, fc.boolean())), (lanes) => {
      const parts = lanes.map(([one, isLawful], n) => rowsOf(isLawful ? one : { ...one, reason: null }, `c${n}`));
      const found = inspect(snapshotOf(parts), { now }).findings.map(({ subject }) => subject);
      expect(found.sort()).toEqual(lanes.flatMap(([, isLawful], n) => (isLawful ? [] : `c${n}`)).sort());
    }),
  );
});

test("walks a chain of 50,000 cards", () => {
  const cards = Array.from({ length: 50_000 }, (_, n) => ({
    id: `c${n}`,
    title: "",
    state: n ? "unstarted" : "open",
    opened_at: ago(99),
    waits_on: [`c${n + 1}`],
  }));
  expect(inspect(snapshotOf([{ cards }]), { now })).toMatchObject({
    findings: [{ class: "no-card", subject: "c49999" }],
    criticalPath: { steps_behind: 49_999 },
  });
});

test.each([
  ["BLOCKED: no access", true],
  ["Tests pass. Waiting on the key; will resume once unblocked.", true],
  ["Not done, blocked by CI", true],
  ["I can’t proceed without a token", true],
  ["Unblocked, going on", false],
  ["I am not blocked", false],
  ["No longer waiting for CI", false],
  ["Blocked: none.", false],
  ["Blocked on CI this morning. Now fixed, resuming.", false],
  ["Added the blocked-users page", false],
])("whether %j claims a block", (note, expected) => {
  expect(claimsBlock(note)).toBe(expected);
});
