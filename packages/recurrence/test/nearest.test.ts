import { sampleBlocker } from "@blocker/testing";
import { expect, test } from "vitest";
import { nearest, nearestToText } from "../src/index.ts";

const titled = (id, title, fields = {}) => sampleBlocker({ id, title, ...fields });
const ids = (matches) => matches.map(({ id }) => id);

test("gives three of any status even when they tie, and never the subject", () => {
  const blockers = ["idle", "resolved", "stale", "superseded", "idle"].map((status, n) =>
    titled(`b${n}`, "Mail key", { status }),
  );
  expect(nearest(blockers[0], blockers)).toEqual([
    { id: "b1", confidence: 0.55, status: "resolved" },
    { id: "b2", confidence: 0.55, status: "stale" },
    { id: "b3", confidence: 0.55, status: "superseded" },
  ]);
});

test("among equal scores, sharing a rare word beats sharing a common one", () => {
  const blockers = [
    titled("a", "Fix login"),
    titled("b", "Fix search"),
    titled("c", "Fix upload"),
    titled("d", "Renew kerberos"),
  ];
  expect(ids(nearestToText("fix kerberos", blockers, 2))).toEqual(["d", "a"]);
});

test("the project, the category, a stopword or part of a word is not enough", () => {
  expect(nearest(titled("a", "The key"), [titled("b", "The keyboard monkey")])).toEqual([]);
  expect(nearestToText("the", [titled("b", "The keyboard")])).toEqual([]);
});

test("a text finds a blocker by its tag", () => {
  expect(ids(nearestToText("DNS", [titled("a", "Move the zone", { tags: ["dns"] })]))).toEqual(["a"]);
});

test.each([1000, 1024, 3000])("a copy with an action of %i words is still the best match", (count) => {
  const user_action_required = Array.from({ length: count }, (_, n) => `word${n}`).join(" ");
  const [subject, copy] = ["a", "z"].map((id) => titled(id, "Mail key", { user_action_required }));
  const rival = titled("b", "Mail key", { user_action_required: user_action_required.slice(0, count * 4) });
  expect(ids(nearest(subject, [rival, copy], 1))).toEqual(["z"]);
});
