import { stringifyFrontMatter } from "@blocker/markdown";
import { groupBy, slugify, timestamp } from "@blocker/schema";
import type { Files } from "./input.ts";
import type { Item } from "./items.ts";

const ENTRIES_PER_NOTE = 20;

type Format = (items: Item[]) => Files;

/** Two items in five are in notes, and one in each tracker. */
const FORMATS: Format[] = [notes, notes, beads, blockedTasks, workOrders];

/** Each item as something blocked in its project's own files, for a scan to discover. */
export function* sourceFiles(items: Item[]): Files {
  for (const [project, own] of groupBy(items, (item) => item.project)) {
    for (const format of new Set(FORMATS)) {
      const share = own.filter((item) => FORMATS[item.number % FORMATS.length] === format);
      for (const [path, text] of format(share)) yield [`${project}/${path}`, text];
    }
  }
}

function detailOf({ because, action, hints }: Item): string {
  return [because, ...hints.map((hint) => `${hint}.`), `To unblock: ${action}`].join("\n");
}

function* notes(items: Item[]): Files {
  for (let start = 0; start < items.length; start += ENTRIES_PER_NOTE) {
    const entries = items
      .slice(start, start + ENTRIES_PER_NOTE)
      .map((item) => `## ${item.title}\n\n${detailOf(item)}\n`);
    yield [`docs/area-${start / ENTRIES_PER_NOTE}/BLOCKERS.md`, `# Blockers\n\n${entries.join("\n")}`];
  }
}

function* beads(items: Item[]): Files {
  const issues = items.map((item) => ({
    id: `bd-${item.number}`,
    title: item.title,
    description: detailOf(item),
    status: "blocked",
    priority: item.priority - 1,
    labels: item.tags,
    created_at: timestamp(item.created),
    updated_at: timestamp(item.created),
  }));
  yield [".beads/issues.jsonl", issues.map((issue) => `${JSON.stringify(issue)}\n`).join("")];
}

function* blockedTasks(items: Item[]): Files {
  for (const item of items) yield backlogTask({ ...item, upstream: [] }, "Blocked");
}

/** A task as Backlog.md itself writes one. */
export function backlogTask(item: Item, status: string): [string, string] {
  const fields = {
    id: `TASK-${item.number}`,
    title: item.title,
    status,
    assignee: [],
    created_date: timestamp(item.created).slice(0, 16).replace("T", " "),
    labels: item.tags,
    dependencies: item.upstream.map(({ number }) => `TASK-${number}`),
    priority: ["high", "high", "medium", "low", "low"][item.priority - 1],
    ordinal: item.number * 1000,
  };
  const body = `\n## Description\n\n<!-- SECTION:DESCRIPTION:BEGIN -->\n${detailOf(item)}\n<!-- SECTION:DESCRIPTION:END -->\n`;
  return [`backlog/tasks/task-${item.number} - ${slugify(item.title)}.md`, stringifyFrontMatter(fields, body)];
}

function* workOrders(items: Item[]): Files {
  for (const item of items) {
    const fields = { id: `WO-${item.number}`, title: item.title, status: "blocked", priority: item.priority };
    yield [
      `.dev/ai/workorders/${fields.id}.md`,
      stringifyFrontMatter(fields, `\n# ${item.title}\n\n${detailOf(item)}\n`),
    ];
  }
}
