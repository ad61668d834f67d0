import { expect, test } from "vitest";
import { parseBlockerFile, readResolutionLog } from "../../src/format/index.ts";
import { HAND_WRITTEN, ID, leastFile, NAME, parse, TOKEN } from "./samples.ts";

const CONFLICT = "<<<<<<< HEAD\na\n=======\nb\n>>>>>>> main\n";

test("reads a hand-written file as it was meant", () => {
  expect(parse(HAND_WRITTEN)).toMatchObject({
    id: ID,
    title: "Renew the domain",
    status: "idle",
    priority: 2,
    category: "Payment/billing needed",
    blocked_because: "The card expired.\nNobody noticed.",
    user_action_required: "Update the card",
    recommended_choice: null,
    attempts: [{ timestamp: "2027-01-05T11:00:00Z", notes: "Tried [redacted]", cost: "12.10" }],
    ticket: "007",
    path: "",
  });
  expect(readResolutionLog(HAND_WRITTEN)).toEqual(["2027-01-05 — Asked finance, twice", "Tried [redacted]"]);
});

test("reads the same with CRLF and a BOM", () => {
  const saved = `\ufeff${HAND_WRITTEN.replaceAll("\n", "\r\n")}`;
  expect(parse(saved)).toEqual(parse(HAND_WRITTEN));
  expect(readResolutionLog(saved)).toEqual(readResolutionLog(HAND_WRITTEN));
});

test("prefers the front matter to the body's labels", () => {
  const text = leastFile(
    "where_to_act: Okta\ncategory: null\n",
    "**Where to act:** Slack\n**Category:** `Approval needed`",
  );
  expect(parse(text)).toMatchObject({ where_to_act: "Okta", category: "Approval needed" });
});

test("takes the title from the H1, else the front matter, else the slug", () => {
  expect(parse(leastFile("title: Two\n", "# One")).title).toBe("One");
  expect(parse(leastFile("title: Two\n", "# Blocker:")).title).toBe("Two");
  expect(parse(leastFile()).title).toBe("renew the domain");
});

test("redacts values, but not what names or locates", () => {
  const yaml = `source_artifact_path: /${TOKEN}\nclaim_token_hash: 0a1b2c3d\ndb:\n  password: hunter2\n  used_at: ${TOKEN}\n`;
  expect(parse(leastFile(yaml, `# Rotate ${TOKEN}`))).toMatchObject({
    title: "Rotate [redacted]",
    source_artifact_path: `/${TOKEN}`,
    claim_token_hash: "0a1b2c3d",
    db: { password: "[redacted]", used_at: "[redacted]" },
  });
});

test("finds no events in an empty log", () => {
  expect(readResolutionLog(leastFile())).toEqual([]);
  expect(readResolutionLog(leastFile("", "## Resolution Log\n\n_(nothing yet)_\n"))).toEqual([]);
});

test.each([
  ["README.md", ""],
  ["readme.md", leastFile()],
  ["INDEX.md", `---\n${CONFLICT}---\n`],
  ["MASTER-INDEX.md", CONFLICT],
  ["notes.md", "# Notes on blocker-bundle files\n"],
  ["notes.md", "---\nauthor: Sam\n---\n"],
  [NAME, "---\ntype: meeting-notes\n---\n"],
])("passes over %s holding %j", (name, text) => {
  expect(parseBlockerFile(text, name)).toBeNull();
});

test.each([
  ["empty.md", " \n", /empty/],
  [NAME, leastFile(CONFLICT), /Line 5: git conflict markers/],
  [NAME, leastFile("", CONFLICT), /Line 6: git conflict markers/],
  ["domain.md", `<<<<<<< HEAD\n${leastFile()}`, /Line 1: git conflict markers/],
  ["domain.md", leastFile("owner: [@sam]\n"), /Line 5: invalid YAML/],
  ["domain.md", "---js\n{}\n---\n", /only YAML/],
  [NAME, "# Blocker: Renew the domain\n", /no front matter/],
  ["domain.md", `# A title above\n${leastFile()}`, /no front matter/],
  [NAME, "---\nstatus: idle\n---\n", /type is missing/],
  ["domain.md", `---\nid: ${ID}\nstatus: idle\n---\n`, /type is missing/],
])("names the fault in %s holding %j", (name, text, message) => {
  const refusal = { code: "invalid_file", message: expect.stringMatching(message) };
  expect(() => parseBlockerFile(text, name)).toThrow(expect.objectContaining(refusal));
});
