import { expect, test } from "vitest";
import { blankBlocker } from "../src/index.ts";
import { readFrontMatter } from "../src/validate.ts";

const least = { type: "blocker-bundle", id: "BLK-2027-01-05-09-30-00Z-renew", status: "idle" };
const read = (fields: Record<string, unknown>) => readFrontMatter({ ...least, ...fields });

test("gives defaults to everything but type, id and status", () => {
  const { title, blocked_because, recommended_choice, path, ...defaults } = blankBlocker();
  const expected = { ...defaults, ...least, schema_version: "1.0", created_at: "2027-01-05T09:30:00Z" };
  expect(read({})).toEqual(expected);
  expect(read({ priority: null, tags: "", claimed_by: " " })).toEqual(expected);
  expect(read({ id: "BLK-2027-13-45-09-30-00Z-renew" }).created_at).toBeNull();
});

test.each([
  ["status", "Idle", "idle"],
  ["status", "In Progress", "in_progress"],
  ["priority", "2", 2],
  ["priority", 4, 4],
  ["priority", "P1", 1],
  ["priority", "P0", 1],
  ["priority", "High", 2],
  ["priority", "lowest", 5],
  ["priority", "2 (high)", 2],
  ["claimed_at", "2027-01-05 09:30", "2027-01-05T09:30:00Z"],
  ["claimed_at", "2027-03-14T01:30:00.250-07:00", "2027-03-14T08:30:00Z"],
  ["claimed_at", "None", null],
  ["created_at", "2027/1/6", "2027-01-06T00:00:00Z"],
  ["resolved_at", "last week", null],
  ["tags", "sso", ["sso"]],
  ["tags", "sso, okta,", ["sso", "okta"]],
  ["tags", ["007", null, ""], ["007"]],
  ["depends_on_blockers", "none", []],
  ["unblocks", "Release, then docs", ["Release, then docs"]],
  ["unblocks", [{ "WO-12": "ship it" }], ["WO-12: ship it"]],
  ["where_to_act", ["Okta", "Slack"], "Okta; Slack"],
  ["user_action_required", "Ask\nSam\n", "Ask\nSam"],
  ["category", "approval NEEDED", "Approval needed"],
  ["category", "credential", "Credential/API key needed"],
  ["category", "decision", "Unknown blocker"],
  ["category", "Weather", "Unknown blocker"],
  ["workstream", "default", null],
  ["schema_version", "1.10", "1.10"],
  ["all_resolved", "Yes", true],
  ["attempts_count", "many", 0],
  ["recurrence_confidence", "0.82", 0.82],
  ["source_branch", null, null],
  ["attempts", ["Tried"], [{ timestamp: null, agent: null, outcome: null, notes: "Tried" }]],
  [
    "attempts",
    { timestamp: "2027-01-05", agent: "a", cost: "3" },
    [{ timestamp: "2027-01-05T00:00:00Z", agent: "a", outcome: null, notes: null, cost: "3" }],
  ],
])("reads %s: %j", (field, typed, meant) => {
  expect(read({ [field]: typed })).toHaveProperty(field, meant);
});

test("reads keys in other spellings", () => {
  expect(read({ Priority: "1", "claimed-by": "sam" })).toMatchObject({ priority: 1, claimed_by: "sam" });
  expect(read({ Status: "whatever" })).toMatchObject({ status: "idle", Status: "whatever" });
  expect(() => read({ Priority: "1", PRIORITY: "2" })).toThrow(/priority is given twice/);
});

test.each([
  [{ status: "done" }, /status is "done", but must be one of idle, claimed/],
  [{ status: ["idle"] }, /status is \["idle"\], but must be one of/],
  [{ status: null }, /status is missing; it must be one of idle/],
  [{ type: null }, /type is missing; it must be blocker-bundle/],
  [{ id: "../x" }, /id is "..\/x", but must be letters/],
  [{ priority: "9" }, /priority is "9", but must be 1 \(highest\)/],
  [{ priority: "1.5" }, /priority is "1.5"/],
  [{ claimed_at: "01/02/2027" }, /claimed_at is "01\/02\/2027", but must be a time with the year first/],
  [{ created_at: "2027-02-30T00:00:00Z" }, /created_at is/],
  [{ tags: [["a"]] }, /tags is .*, but must be a list of names/],
  [{ where_to_act: { a: ["b"] } }, /where_to_act is .*, but must be text/],
  [{ attempts: [{ agent: { a: ["b"] } }] }, /attempts is .*, but must be a list of entries/],
  [{ status: "done", priority: "soon" }, /status is "done".* priority is "soon"/],
])("refuses %j", (fields, message) => {
  expect(() => read(fields)).toThrow(message);
});

test("carries unknown keys along, but no prototype", () => {
  const fields = read(JSON.parse('{"owner": ["007"], "constructor": "x", "__proto__": {"admin": "yes"}}'));
  expect(fields).toMatchObject({ owner: ["007"], constructor: "x" });
  expect(Object.assign({}, fields)).not.toHaveProperty("admin");
});
