import type { BlockerEdit } from "@blocker/schema";
import fc from "fast-check";
import { expect, test } from "vitest";
import { editBlockerFile, formatBlockerFile, isWritable, readResolutionLog } from "../../src/format/index.ts";
import { blockerWith, HAND_WRITTEN, leastFile, NOW, parse, someFields, TOKEN } from "./samples.ts";

const edit = (text: string, set: BlockerEdit["set"], log: string[] = []) => editBlockerFile(text, { set, log }, NOW);

const anyFile = fc
  .tuple(
    fc.oneof(
      fc.constantFrom(HAND_WRITTEN, leastFile(), leastFile().trimEnd(), leastFile("title: T\n", "Text\n```\nunclosed")),
      someFields.map((fields) => formatBlockerFile(blockerWith(fields), ["Found"], NOW)),
    ),
    fc.boolean(),
  )
  .map(([text, windows]) => (windows ? `\ufeff${text.replaceAll("\n", "\r\n")}` : text));

test.each<[BlockerEdit["set"], string, string]>([
  [{ status: "stale" }, "'Idle'", "'stale'"],
  [{ priority: 1 }, "Priority: high", "Priority: 1"],
  [{ tags: ["dns", "billing", "ops"] }, '"billing"]', '"billing", "ops"]'],
  [{ title: "Pay" }, "Renew the domain", "Pay"],
  [{ blocked_because: "No card." }, "The card expired.\nNobody noticed.", "No card."],
  [{ recommended_choice: "Pay" }, "## Resolution", "**Recommended choice:** Pay\n\n## Resolution"],
  [{ where_to_act: "Bank" }, "12.10\n", "12.10\nwhere_to_act: Bank\n"],
])("changes only what %j names", (set, before, after) => {
  expect(edit(HAND_WRITTEN, set)).toBe(HAND_WRITTEN.replace(before, after));
});

test("makes the body's labels follow, in their own spelling", () => {
  const edited = edit(HAND_WRITTEN, {
    category: "Approval needed",
    user_action_required: "Sign",
    unblocks: ["Launch", "Mail"],
  });
  expect(edited).toContain("**Category:** Approval needed\n");
  expect(edited).toContain("**User action required**: Sign\n");
  expect(edited).toContain("**Unblocks:**\nLaunch; Mail\n");
  expect(edited).toContain("- Launch # the big one\n- Mail\n");
});

test("appends to a list without writing its tidied and redacted items back", () => {
  const attempt = { timestamp: null, agent: "bot", outcome: null, notes: `Used ${TOKEN}` };
  const added = "  - timestamp: null\n    agent: bot\n    outcome: null\n    notes: Used [redacted]\n";
  const edited = edit(HAND_WRITTEN, { attempts: [...parse(HAND_WRITTEN).attempts, attempt] });
  expect(edited).toBe(HAND_WRITTEN.replace("12.10\n", `12.10\n${added}`));
});

test("appends to the log, and makes one if there is none", () => {
  const event = "- 2027-01-06T10:00:00Z — Paid\n";
  expect(edit(HAND_WRITTEN, {}, ["Paid"])).toBe(HAND_WRITTEN.replace("\n## Notes", `${event}\n## Notes`));
  expect(edit(leastFile().trimEnd(), {}, ["Paid"])).toBe(leastFile("", `## Resolution log\n\n${event}`));
});

test("removes an optional field, but never a standard one", () => {
  expect(edit(leastFile("missed_scans: 2\n"), { missed_scans: undefined, status: undefined })).toBe(leastFile());
});

test("reads a newer major version but does not write it", () => {
  const text = leastFile('schema_version: "2.0"\n');
  expect(isWritable(parse(text))).toBe(false);
  expect(isWritable({ schema_version: "1.12" })).toBe(true);
  expect(() => edit(text, { status: "stale" })).toThrow(/schema_version 2.0/);
});

test("an edited file reads as the merged blocker", () => {
  fc.assert(
    fc.property(anyFile, someFields, (text, set) => {
      const edited = edit(text, set, ["Edited"]);
      expect(parse(edited)).toEqual({ ...parse(text), ...set });
      expect(readResolutionLog(edited)).toEqual([...readResolutionLog(text), "2027-01-06T10:00:00Z — Edited"]);
      expect(edited).not.toMatch(text.includes("\r") ? /(?<!\r)\n|\r\r/ : /\r/);
      expect(edit(edited, set)).toBe(edited);
    }),
    { numRuns: 500 },
  );
});

test("an edit keeps every other byte", () => {
  fc.assert(
    fc.property(anyFile, (text) => {
      expect(edit(text, parse(text))).toBe(text);
      const withoutEdited = (file: string) => file.replace(/^(?:status|updated_at):.*\r?\n/gm, "");
      const edited = edit(text, { status: "superseded", updated_at: "2027-01-06T10:00:00Z" });
      expect(withoutEdited(edited)).toBe(withoutEdited(text));
    }),
  );
});
