import { DEFAULT_PRIORITY, type Finding, type SourceEntry, type SourceReading, truncate } from "@blocker/schema";
import { likenessOf } from "../plan/likeness.ts";
import { belongsTo, isCrossedOff, linesOf, markOf } from "./lines.ts";
import type { ModelFind } from "./types.ts";

type Entries = Pick<SourceReading, "findings" | "settled">;

/** What a model's finds add to the `rules`' entries of a note, as far as their lines are still in its `text`. */
export function modelEntries(file: string, text: string, finds: readonly ModelFind[], rules: Entries): Entries {
  const lines = linesOf(text);
  const entries: Entries = { findings: [], settled: [] };
  let marks: string[] | undefined;
  for (const find of finds) {
    let { line } = find;
    if (markOf(lines[line - 1] ?? "") !== find.mark) {
      marks ??= lines.map(markOf);
      line = marks.indexOf(find.mark) + 1;
    }
    if (line === 0) continue;
    const covers = (entry: SourceEntry): boolean => entry.line !== null && belongsTo(lines, entry.line, line);
    if (rules.findings.some((finding) => covers(finding) || isTitledAlike(finding, find))) continue;

    const source: SourceEntry = { kind: "note", file, line, id: null, key: find.key };
    if (isCrossedOff(lines[line - 1] ?? "") || rules.settled.some(covers))
      entries.settled.push({ ...source, proof: `${file}:${line} marks "${truncate(find.title, 120)}" as settled` });
    else entries.findings.push(findingOf(find, source));
  }
  return entries;
}

function isTitledAlike(finding: Finding, find: ModelFind): boolean {
  return likenessOf({ title: finding.title, detail: null }, { title: find.title, detail: null })?.certain === true;
}

function findingOf(find: ModelFind, source: SourceEntry): Finding {
  const { title, action, quote, category, priority, tags, hints, where } = find;
  return {
    ...source,
    title,
    action: action ?? title,
    because: quote,
    recommended: null,
    unblocks: [],
    where,
    category,
    tags,
    hints,
    priority: priority ?? DEFAULT_PRIORITY,
    waitsOn: [],
    byModel: true,
  };
}
