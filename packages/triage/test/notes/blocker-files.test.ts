import { expect, test } from "vitest";
import { titles } from "./read.ts";

test.each<[shape: string, text: string, open: string[]]>([
  [
    "bullets without a heading",
    "- No kiln on site\n- The glaze supplier has\n  not answered",
    ["No kiln on site", "The glaze supplier has not answered"],
  ],
  ["checkboxes", "# Blocked\n- [ ] Order the sails\n- [x] Book the crane", ["Order the sails"]],
  [
    "numbered headings with fields",
    "# Hard blockers\nOnly what the agent cannot do.\n## 1. Harbour permit\nNeed: a stamp\n## 2. ~~Fuel card~~ RESOLVED 4 May (paid)\n## 3. Privacy policy\n**Needs:** a lawyer\n## Wiring notes for later\nUse the blue cable.",
    ["Harbour permit", "Privacy policy"],
  ],
  [
    "plain headings over prose",
    "# Blockers\n## Tide tables\nThe office keeps them on paper.\n## Buoy feed\nIt went quiet.",
    ["Tide tables", "Buoy feed"],
  ],
  [
    "headings that read like a guide's",
    "# Blockers\n## Invoice template missing\nAsk Ines.\n## Template\n### Name\n- Status: open",
    ["Invoice template missing"],
  ],
  [
    "a table with struck rows, then a heading that was worked around",
    "# Blockers\n| # | Blocker | Impact | What is needed |\n|-|-|-|-|\n| B-1 | The mirror is unreachable. | No maps | Open the firewall |\n| B-2 | ~~No tap.~~ **Resolved:** added | - | - |\n\n## B-3 — tag refused (worked around)\nUse the form.",
    ["The mirror is unreachable"],
  ],
  [
    "a table without IDs or states",
    "# Blockers\nAnything stuck.\n\n| Blocker | Who needs to act | Since |\n|-|-|-|\n| Lease talks | Ana | May |",
    ["Lease talks"],
  ],
  [
    "a table of tasks and what stops them",
    "# Blockers\n| ID | Task | Owner | Blocker | Status |\n|-|-|-|-|-|\n| 1 | Print labels | Bo | No toner | Open |\n| 2 | Mail them | Bo | No stamps | Resolved |",
    ["Print labels — No toner"],
  ],
  [
    "a summary table over the details",
    "# Blockers\n| ID | Title | Status |\n|-|-|-|\n| B-1 | Ferry key | Open |\n| B-2 | Old dock | Closed |\n## B-1: Ferry API key missing\nAsk.\n## B-2: Old dock\nGone.",
    ["Ferry API key missing"],
  ],
  [
    "fields in a table",
    "# Blockers\n## BLK-1 — Slow search\n| Field | Value |\n|-|-|\n| Status | blocked |\n## BLK-2 — Slow map\n| Field | Value |\n|-|-|\n| Status | Fixed |",
    ["Slow search"],
  ],
  [
    "dated bullets",
    "# BLOCKERS\n## Active\n- 2031-02-03: The relay refuses us. We tried twice.\n## Resolved / Avoided\n- 2031-01-01: Disk full",
    ["The relay refuses us"],
  ],
  [
    "dated headings",
    "# BLOCKERS.md\n## 2031-02-03 — 署名サーバーの停止\n- **なぜ**: 保守中。\n### 次の工程への影響\n配布が遅れる。",
    ["署名サーバーの停止"],
  ],
  [
    "a heading that is only a date",
    "# Blockers\n## 2031-02-03\n- Task: Seed the orchard map\n- Blocker: No survey\n## 2031-02-04\n- The plotter is jammed",
    ["Seed the orchard map", "The plotter is jammed"],
  ],
  [
    "one record of labelled bullets",
    "# Blockers\n## Active\n- Date: 2031-02-03\n- Blocker: The vault is sealed\n- Needed from human: unseal it\n- Status: waiting",
    ["The vault is sealed"],
  ],
  [
    "headings that start with Issue",
    "# Blockers for later\n## Issue: Zoom sticks\n**Status:** RESOLVED - May\n### Root cause\nA flag.\n## Issue: Pan drifts\n**Status:** Open\n### Next actions\n1. Log it",
    ["Pan drifts"],
  ],
  [
    "plain captions and later resolutions",
    "Hard blockers\n\n1. No scrolling. It hides rows.\n\n2. No waiting. Pages load late.\n\n   RESOLVED (May): added.\n\nPartial blockers\n\n3. Clicks miss.",
    ["No scrolling", "Clicks miss"],
  ],
  [
    "bold captions",
    "# Blockers\n**Open**\n- Pump is dry\n\n**Resolved**\n- Hose split\n\n**Notes**\n- Oil it weekly",
    ["Pump is dry"],
  ],
  [
    "announced paragraphs by area",
    "# Blockers\n## bees\n**Blocked: the hive census.** It is on paper.\n\n**Not blocked, for the record:** wasps.\n## moths\n**Blocked: the trap log.** Lost.",
    ["the hive census", "the trap log"],
  ],
  [
    "bold numbered paragraphs",
    "# Blockers\n**1. Parish records.** Closed in winter.\n\n**2. Court rolls.**\nUnblocks with: a reader's pass.",
    ["Parish records", "Court rolls"],
  ],
  [
    "groups by who must act",
    "# Blockers\n## Needs the owner\n- Choose a name\n## Harbour office\n- [ ] Send the API key\n- [ ] Approve the form",
    ["Choose a name", "Send the API key", "Approve the form"],
  ],
  [
    "blockers beside lesser issues",
    "# Kiosk - Blockers and Known Issues\n## High Priority Blockers\n### 1. Card reader setup\nPair it.\n## Medium Priority Issues\n### 1. Lint level\nRaise it.\n## Low Priority / Nice to Have\n### 1. Dark mode\nLater.\n## Launch Checklist\n- [ ] Dust it",
    ["Card reader setup"],
  ],
  [
    "an entry that blocks nothing",
    "# Blockers\n## 1. Spare key\n**Blocks**: nothing today\n## 2. Main key\n**Blocks**: the launch",
    ["Main key"],
  ],
  [
    "a stale denial",
    "# Blockers\nNo active blockers.\n\n[2031-02-03] BLOCKER — loom agent\nProblem: no yarn\nNeeds: yarn",
    ["no yarn"],
  ],
  [
    "an open entry appended under Resolved",
    "# Blockers\n## Resolved\n### Old rope\nCut.\n### New rope\n**Status**: waiting for delivery",
    ["New rope"],
  ],
  [
    "updates by ID",
    "# Blockers\n## B-1 — Oars\nNone came.\n## B-2 — Mast\nCracked.\n## 2031-03-01 update\nB-1 resolved: they came.\nB-2 remains: no wood.",
    ["Mast"],
  ],
  [
    "a closing heading",
    "# Blockers\n## [2031-01-01] Flour order\n### What I need\nA yes.\n## ✅ BLOCKER RESOLVED [2031-01-02]\nYes.\n## Oven cold\n**Status**: open",
    ["Oven cold"],
  ],
  [
    "a rule right under a field",
    "# Blockers\n## Gate code\n**Status:** resolved\n---\n## Gate motor\n**Status:** open\n---",
    ["Gate motor"],
  ],
  [
    "states that only look closed",
    "# Blockers\n## 1. Host — fixed IP needed\n## 2. Login (not resolved)\n## 3. Export — PARTIALLY RESOLVED",
    ["Host — fixed IP needed", "Login", "Export"],
  ],
  [
    "one blocker as the whole file",
    "# Blocked: release gate\nThe hook refuses the commit.\n## Work completed\n1. Tests\n## Verification\n- green\n## Next step\nApprove it.",
    ["release gate"],
  ],
  [
    "one blocker with fields",
    "# BLOCKED — dirty tree\n**Reason**: stray files\n## Listing\n### Untracked\nthree\n## Resolution path (human)\n1. Commit\n2. Stash",
    ["dirty tree"],
  ],
  [
    "one blocker, resolved at the end",
    "# BLOCKED — dirty tree\n**Reason**: stray files\n## Resolution\n**Resolved**: 2031-05-14 by hand",
    [],
  ],
  [
    "one blocker without a title",
    "# BLOCKED\n## Reason\nThe archive is sealed.\n## What I need\n- A pass\n- A desk",
    ["The archive is sealed"],
  ],
  [
    "one blocker in prose",
    "# Blockers\nThis file lists what stops us.\n\nWe cannot deploy until the bank answers.",
    ["We cannot deploy until the bank answers"],
  ],
  [
    "letters as IDs",
    "# Blockers\n## Gaps\n### G1: no arguments (resolved)\n### G2: no stderr\n### T8: nothing blocked; one limit",
    ["no stderr"],
  ],
  [
    "remedies carried out and proposed",
    "# Blockers\n## 1. Slow boot\n### Solution\nRemoved the splash.\n## 2. Slow exit\n### Solution\nRemove the prompt.",
    ["Slow exit"],
  ],
  [
    "a state with a reservation",
    "# Blockers\n## Leak\nStatus: Fixed locally, awaiting the deploy\n## Drip\n**Resolved**: 2031-05-14",
    ["Leak"],
  ],
  [
    "tables by area, and a recap",
    "# Blockers\n## Missing keys\n| Item | Status |\n|-|-|\n| TIDE_KEY | Missing |\n| MAP_KEY | Missing |\n## Action Items\n1. Get the keys",
    ["TIDE_KEY", "MAP_KEY"],
  ],
  [
    "a table that starts with task numbers",
    "# 未解决问题\n| 涉及任务 | 当前阻塞 | 后续动作 |\n|-|-|-|\n| T03、T11 | 缺少样机。 | 借一台。 |",
    ["缺少样机"],
  ],
  [
    "a blocked entry of no impact",
    "# Blocked\n## B1. Backup push — BLOCKED\n**Impact:** none on the site",
    ["Backup push"],
  ],
  [
    "an update by number",
    "# BLOCKED\n## Blocker 1 — no kiln\n## Blocker 2 — no clay\n## Update 2031-10-11\nBlocker 1 (no kiln) is **resolved** now.",
    ["no clay"],
  ],
  [
    "a few numbered headings among others",
    "# Blocked\n## Test coins\n1. Find a tap\n2. Turn it\n## 0.12: Top-ups\nSend some.\n## Rotate the key\nIt leaked.",
    ["Test coins", "Top-ups", "Rotate the key"],
  ],
  [
    "a heading that names a collection",
    "# Blockers\n## Compiler defects\n- Long numbers crash it\n- Tabs crash it",
    ["Long numbers crash it", "Tabs crash it"],
  ],
  ["a list in the introduction", "# Blockers\nLevels:\n- red stops all work\n## 1. No clay\nAsk.", ["No clay"]],
  [
    "subjects after a date",
    "# Blockers\n## 2031-02-03 — Kiln door\nIt sticks.\n## 2031-02-04: Clay order\nIt is late.",
    ["Kiln door", "Clay order"],
  ],
  [
    "subjects made of a section's words",
    "# Blockers\n## Production deployment\nWe cannot deploy without a host.\n## Privacy policy\n**Needs:** a lawyer\n## Complete the bank form\nIt is long.\n## Sample data\nIt never came.",
    ["Production deployment", "Privacy policy", "Complete the bank form", "Sample data"],
  ],
  [
    "dated paragraphs",
    "# Blockers\n2031-01-02 — No glaze.\n\n2031-01-03 — No shelf. Resolved by a loan.",
    ["No glaze"],
  ],
  [
    "a column for the resolution",
    "# Blockers\n| Blocker | Resolved |\n|-|-|\n| No key | 2031-01-02 |\n| No disk | No |\n| No fan | ✅ |",
    ["No disk"],
  ],
  [
    "a folded list of resolved entries",
    "# Blockers\n- No wheel\n\n<details>\n<summary>Resolved</summary>\n\n- No stool\n\n</details>",
    ["No wheel"],
  ],
  [
    "areas over bare bullets",
    "# Blockers\n## Content\n- Waiting on photos\n- About page",
    ["Waiting on photos", "About page"],
  ],
  [
    "Chinese",
    "# BLOCKED.md — 卡点记录\n## 阻塞项（按优先级）\n### 1. 图纸原件\n- **状态**：等用户提供。\n### 2. 连接测试（已解决）\n## 已解决项\n- ~~端口冲突~~：已改。\n## 未阻塞项\n- 日志",
    ["图纸原件"],
  ],
  [
    "Portuguese",
    "# Bloqueios (precisam de um humano)\n## 1. ~~Certificado~~ — resolvido\nFeito.\n## 2. Senha errada\n1. Troque a senha",
    ["Senha errada"],
  ],
  [
    "Russian",
    "# Blockers — Маяк\n## 1. Лампа не горит (2031-09-25)\n**Что делал.** Чинил.\n\n**Варианты.**\n1. Купить\n2. Ждать",
    ["Лампа не горит (2031-09-25)"],
  ],
  ["Spanish", "# Bloqueos\n## Activos\n- Falta el plano\n## Resueltos\n- Sin luz", ["Falta el plano"]],
  ["German", "# Blocker\n## Offen\n- Der Vertrag fehlt\n## Erledigt\n- Schlüssel", ["Der Vertrag fehlt"]],
])("%s", (_, text, open) => {
  expect(titles("docs/BLOCKERS.md", text)).toEqual(open);
});

test.each([
  "# Active Blockers\n",
  "# Blockers\n## 当前阻塞\n**无阻塞。**\n### 本周进展\n- 全部通过",
  "# Blockers\n| 日期 | 卡在哪 |\n|-|-|\n| 2031-01-02 | 示例：下载超时 |",
  "# Blockers met\nThe troubles we had and their solutions.\n## 1. Odd import\nIt failed.",
  "# Blockers\n## Current Status: No Active Blockers\n## Upcoming Action Items\n### Phase 8: Storage keys\n- **Action**: get them",
  "# Blocked features\n## Current Status\n- Working on everything\n- No blockers currently",
  "# Блокеры\nБлокирующих проблем нет. Замечания:\n- **Линтер не установлен**",
  "# BLOCKERS\n(Sin bloqueos activos)",
  "# Blockers\n当前无阻塞。",
  "# Blockers\nAucun blocage pour le moment.",
  "# Blockers\n## Active\n- none\n## Notes\n- Keep ticket matters in the ticket.",
  "# Blockers\nNo open blockers.\n## Resolved by workaround\n- The proxy refuses the site.",
  "# Blockers\nNone. Small things seen on the way:\n- A typo in the footer",
  "# Blockers\n## Active blockers\n_None currently._\n## Blocker format\n- Task:\n- Status: waiting / resolved\n## Agent rule\nIf a run stops, resume it.",
  "# Blockers\n### [B-001] Something\n**Status**: Open | Resolved",
  "# Blockers\n| ID | Blocker |\n|-|-|\n| - | - |\n| [ID] | [What is wrong] |",
  "# Blockers\n<!--\n- An example\n-->\n```\n- Another\n```",
  "# Blockers\nStatus vocabulary used here:\n- **slow** — too slow to ship",
  "# Blockers\n## Common Blockers & Prevention\n### 1. Waiting for review\nAsk early.\n## Escalation Procedure\n### Day 1\n- [ ] Tell the lead",
])("nothing is open in %j", (text) => {
  expect(titles("BLOCKERS.md", text)).toEqual([]);
});
