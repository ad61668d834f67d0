import { blockIn, withBlock, withoutBlock } from "../edit/marked-block.ts";

const MARKS = { start: "<!-- blocker:start -->", end: "<!-- blocker:end -->" };
const AGENTS_IMPORT = "@AGENTS.md";

const SECTION = [
  "## When you are blocked",
  "",
  "Use the tools of the `blocker` MCP server when you need something that you cannot get yourself: a decision,",
  "an approval, a credential, or another project's work.",
  "",
  "1. Call `similar` to see whether it was solved before.",
  "2. Call `report` with a short title and the one action that would unblock you. Never include a secret.",
  "3. Go on with other work, or call `wait` until it returns the answer. If the owner declines, do not go ahead.",
  "",
  "To clear a blocker, `claim` it first, and give proof with `update`. Only the owner answers approvals and decisions.",
];

export function hasInstructions(text: string): boolean {
  return blockIn(text, MARKS) !== null;
}

/** Claude Code stops reading AGENTS.md once there is a CLAUDE.md, so one that we create must import it. */
export function withInstructions(text: string, importsAgentsFile: boolean): string {
  const imports = importsAgentsFile || blockIn(text, MARKS)?.includes(AGENTS_IMPORT);
  return withBlock(text, MARKS, imports ? [AGENTS_IMPORT, "", ...SECTION] : SECTION);
}

export function withoutInstructions(text: string): string {
  return withoutBlock(text, MARKS);
}
