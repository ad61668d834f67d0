import { expect, test } from "vitest";
import { titles } from "./read.ts";

test.each<[shape: string, text: string, open: string[]]>([
  [
    "a section",
    "# Mill\n## Done\n- Roof\n## Current Blockers\n1. **Wheel stuck**\n   - Silt\n2. No miller\n## Next\n- Paint",
    ["Wheel stuck", "No miller"],
  ],
  [
    "a section with a remark in its name",
    "## 🔴 Blockers (Operator Action Required)\n### 1. ⚠️ **Peering refused**\n**Status:** Blocked by policy",
    ["Peering refused"],
  ],
  [
    "a section of prose",
    "## Blockers\nThe county wants a paper form.\n## Next\nPost it.",
    ["The county wants a paper form"],
  ],
  [
    "a label",
    "- **Focus:** gears\n- **Blockers:** The lathe is broken, so no shafts.",
    ["The lathe is broken, so no shafts"],
  ],
  [
    "a label over a list",
    "**Blocker**:\n- The plan has no functions\n\n**Solution**:\n- Move",
    ["The plan has no functions"],
  ],
  ["a bold caption", "**Blockers**\n- No timber\n\n**Next**\n- Saw it", ["No timber"]],
  ["keys and values", "TASK: M-2\nBLOCKERS: the warden must sign\nNEXT: wait", ["the warden must sign"]],
  ["tags", "<done_work>\n- Roof\n</done_work>\n<blockers>\n- No slate\n</blockers>\n- Stray", ["No slate"]],
  ["front matter", '---\ntitle: "Fit the sluice"\nstatus: blocked\n---\nThe river is too high.', ["Fit the sluice"]],
  ["a list in front matter", "---\nblockers:\n  - The river is too high\n---\n# Sluice", ["The river is too high"]],
  [
    "a blocked ticket",
    "# T-4 — Grind rye\n**Status:** blocked until the stones are dressed\n## Goal\nFlour.",
    ["Grind rye — blocked until the stones are dressed"],
  ],
  [
    "a blocked task among others",
    "## Tasks\n### M-1 Sacks\n- **Status:** Done\n### M-2 Hoist\n- **Status:** BLOCKED\n### M-3 Chute\n- **Status:** Ready",
    ["Hoist"],
  ],
  [
    "a state in a heading",
    "## Work\n### 3. Deploy jobs (Blocked)\n**Blocker**: The token lacks a scope",
    ["Deploy jobs — The token lacks a scope"],
  ],
  [
    "a status column in any place",
    "| Status | ID | Item |\n|-|-|-|\n| BLOCKED | R-1 | Sign the tags |\n| NEXT | R-2 | Write notes |",
    ["Sign the tags"],
  ],
  [
    "a result column",
    "| Check | Result | Notes |\n|-|-|-|\n| Build | PASS | ok |\n| Device run | BLOCKED | no quota |",
    ["Device run"],
  ],
  [
    "marked tasks",
    "- [ ] Pave the yard — blocked on the council's permit\n- [!] Hang the sign\n- [ ] Sweep\n- [ ] Fit doors\n  - Blocked by: the joiner's delivery",
    ["Pave the yard — blocked on the council's permit", "Hang the sign", "Fit doors — the joiner's delivery"],
  ],
  [
    "a section named for who must act",
    "## Blocked on Ines\n1. **Privacy policy**\n2. **Production deployment**\n   - Needs her word",
    ["Privacy policy", "Production deployment"],
  ],
  ["a caption over a line", "**Blockers**\nNeed the gate code from Bo", ["Need the gate code from Bo"]],
  ["a question as the heading", "## What's blocking\n- The vendor's kit", ["The vendor's kit"]],
  [
    "marked items",
    "- Alerts (BLOCKED - needs a key)\n- Spam is blocked by a filter",
    ["Alerts (BLOCKED - needs a key)"],
  ],
  [
    "live blockers after a finished phase",
    "---\nstatus: completed\n---\n# State\n## Blockers\n- No grain",
    ["No grain"],
  ],
  ["a waiting column", "## Doing\n- Rope\n## Waiting on\n- Quote from the roofer", ["Quote from the roofer"]],
  [
    "a blocked status and its reasons",
    "# Status\n## Current position\nStatus: blocked\n## Blockers\n- No grain",
    ["No grain"],
  ],
  [
    "a blocked status that is its own reason",
    "# Status\nStatus: Blocked on the inspector's visit",
    ["Blocked on the inspector's visit"],
  ],
  [
    "the latest day of a log",
    "## 2031-01-02\nBlockers: the belt is torn\n## 2031-01-03\nBlockers: the gear is worn",
    ["the gear is worn"],
  ],
  ["a log that ends well", "## Session 9\n### Blockers\n- Belt torn\n## Session 10\n### Blockers\nNone", []],
  [
    "blockers among concerns",
    `### Blockers/Concerns
- Rainfall file not yet available
- Sluice layout decision needed before Phase 5
- Need the flow figures from the warden
- 도메인 미설정 -- 배포 블로커
- ~~Leak blocks the cellar~~ RESOLVED in 2-1
- The belt may be unavailable in winter
- Check the gear ratio before planning
- Flaky test -- not blocking
- Never drain the pond without approval
- The log grows without bound`,
    [
      "Rainfall file not yet available",
      "Sluice layout decision needed before Phase 5",
      "Need the flow figures from the warden",
      "도메인 미설정 -- 배포 블로커",
    ],
  ],
])("%s", (_, text, open) => {
  expect(titles("STATUS.md", text)).toEqual(open);
});

test.each([
  [
    "STATUS.md",
    "**Blockers:** None - all set\n\n## Blocked\n- 없음\n## Blocking Issues\nNone.\n## Non-Blocking Gaps\n1. Slow",
  ],
  [
    "STATUS.md",
    "## Current Blockers\n1. No significant blockers for the pilot\n\nBlockers: 0\n\nBlockers: no hard blocker remains",
  ],
  ["STATUS.md", "## Potential Blockers\n- A flood\n## Resolved Blockers\n- A drought"],
  ["STATUS.md", "## Blockers\nStop and ask the user only for real blockers:\n- A push is needed."],
  ["STATUS.md", "- **Blocked**: What is blocked and why.\n- **Blocker:** [Description] - **Owner:** [Who]"],
  [
    "plan.md",
    "### T-8 Hang doors\n**Status:** Blocked by `T-7`\n### T-9 Paint\n**Status:** blocked\n**Blocked by:** 07, 08\n- [ ] Varnish (blocked by task 3)",
  ],
  ["issues/05.md", "# Paint\n## Blocked by\n- #4 Hang doors"],
  [
    "roadmap.md",
    "- **Pending**: Not begun\n- **In Progress**: Under way\n- **Blocked**: Held by a supplier\n- **Done**: Merged",
  ],
  ["README.md", "# Blocker\nStops noise.\n## Install\nRun it.\n## Features\n- Fast"],
  ["README.md", "# Shield\n## Ad blockers\n- Turn them off\n## Blocking I/O\n- Reads block\n## Waiting\n- Polls twice"],
  ["design.md", "# Blocker: design\n## Layout\nPackages."],
  ["manual.md", "# Manual\n## Finding blockers\n- Notes are read\n## Similar blockers\n`blocker similar` shows three."],
  ["CHANGELOG.md", "## Blockers\n- No key"],
  [".claude/commands/status.md", "## Blockers\n- Missing keys"],
  ["handoff-template.md", "## Blockers\n- Missing keys"],
  ["review.md", "---\nallowed-tools: Read\n---\n# Review\n## Blockers\n- Missing keys"],
  ["reviewer.md", "You are a strict reviewer.\n## Blockers\n- Missing tests"],
])("nothing is open in %s: %j", (file, text) => {
  expect(titles(file, text)).toEqual([]);
});
