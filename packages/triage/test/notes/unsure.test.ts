import { expect, test } from "vitest";
import { readNote } from "../../src/notes/index.ts";

test.each([
  ["STATE.md", "## Blockers/Concerns\n- The belt is worn", true],
  ["BLOCKERS.md", "# Blockers\nThe miller left for the coast with the ledger.", true],
  ["diary.md", "Today we are stuck on the sluice gate.", true],
  ["STATE.md", "## Blockers/Concerns\nNone yet.", false],
  ["BLOCKERS.md", "# Blockers\nNone.\n\nThe miller is back.", false],
  ["BLOCKERS.md", "# Blockers\n", false],
  ["BLOCKERS.md", "# Blockers\n- The grain is missing", false],
  ["BLOCKERS.md", "# Blockers\n## Grain\n**Needs:** two sacks", false],
  ["BLOCKERS.md", "# Blockers\n- Read up on millstones", true],
  ["BLOCKERS.md", "# Blockers\n- The grain is missing, though the carter thinks it resolved", true],
  ["audit.md", "# Audit\n## Blocker\nNo sack is weighed.", true],
  ["BLOCKERS.md", "# Blockers\n## Resolved\n- No grain", false],
  ["HANDOFF.md", "## Trial\n- Waiting on the carter for the stones", true],
  ["BLOCKERS.md", "# Blockers\nNone.\n## Notes\nThe stones have not been delivered.", true],
  ["HANDOFF.md", "## Done\n- Waiting on the carter for the stones", false],
  ["HANDOFF.md", "## Waiting on others\nNone.", false],
  ["docs/mill.md", "## Trial\n- Waiting on the carter for the stones", false],
  ["README.md", "Spam is blocked by a filter.", false],
  ["reviewer.md", "You are a reviewer.\n## Blockers and risks\n- Missing tests", false],
])("%s with %j is unsure: %s", (file, text, unsure) => {
  expect(readNote(file, text).unsure).toBe(unsure);
});
