import { type Blocker, blankBlocker, CATEGORIES, redactSecrets, STATUSES, timestamp } from "@blocker/schema";
import fc from "fast-check";
import { parseBlockerFile } from "../../src/format/index.ts";

export const NOW = new Date("2027-01-06T10:00:00Z");
export const NAME = "2027-01-05-09-30-00Z-renew-the-domain.md";
export const ID = "BLK-2027-01-05-09-30-00Z-renew-the-domain";
export const TOKEN = ["ghp", "aB3dE6gH9jK2mN5pQ8sT1vW4yZ7"].join("_");

export const parse = (text: string) => parseBlockerFile(text, NAME) as Blocker;
export const leastFile = (yaml = "", body = "") =>
  `---\ntype: blocker-bundle\nid: ${ID}\nstatus: idle\n${yaml}---\n${body}`;

export const HAND_WRITTEN = `---
# Filed by Sam
type: blocker-bundle
id: ${ID}
status: 'Idle'   # for now
Priority: high
ticket: 007
budget: 1e3
urgent: no
due: 2027-02-01
tags: [dns, "billing"]
unblocks:
- Launch # the big one
attempts:
  - timestamp: 2027-01-05 11:00
    notes: Tried ${TOKEN}
    cost: 12.10
---
# Blocker: Renew the domain

**Category:** payment

**Blocked because:**
The card expired.
Nobody noticed.

**User action required**: Update the card

**Unblocks:**
- Launch

## Resolution log

- 2027-01-05 — Asked finance,
  twice
* Tried ${TOKEN}

## Notes

Keep this.
`;

const piece = fc.constantFrom(
  ...["a: b", "$15,000 $&", "x | y", "# x", "<b>", "密钥", "007", "no", "null", "Blocker: ", " ", "'", '"', "\\", ","],
  ...["**Category:** Approval needed", "## Resolution log", "```", "<!--", "-->", "---", "<<<<<<< HEAD", "- ", "#"],
);
const textOf = (pieces: fc.Arbitrary<string>) =>
  fc
    .array(pieces, { minLength: 1, maxLength: 4 })
    .map((parts) => parts.join("").trim())
    .filter((text) => text !== "" && redactSecrets(text) === text);
const line = textOf(piece);
export const lines = textOf(fc.oneof(piece, fc.constant("\n")));
const list = fc.array(lines, { maxLength: 3 });
const time = fc.option(fc.integer({ min: 0, max: 2e9 }).map((seconds) => timestamp(seconds * 1000)));
const optional = fc.option(lines);

export const someFields = fc.record(
  {
    title: line,
    blocked_because: fc.option(line),
    recommended_choice: fc.option(line),
    status: fc.constantFrom(...STATUSES),
    category: fc.constantFrom(...CATEGORIES),
    priority: fc.integer({ min: 1, max: 5 }),
    claimed_at: time,
    all_resolved: fc.boolean(),
    recurrence_confidence: fc.option(fc.nat(100).map((percent) => percent / 100)),
    user_action_required: lines,
    where_to_act: optional,
    tags: list,
    unblocks: list,
    attempts: fc.array(fc.record({ timestamp: time, agent: optional, outcome: optional, notes: optional }), {
      maxLength: 2,
    }),
    source_key: lines,
    source_line: fc.option(fc.nat()),
    source_settled: fc.boolean(),
    missed_scans: fc.nat(4),
  },
  { requiredKeys: [] },
);

export const blockerWith = (fields: Partial<Blocker>): Blocker => ({
  ...blankBlocker(),
  id: ID,
  title: "Renew the domain",
  created_at: "2027-01-05T09:30:00Z",
  ...fields,
});
