import { editFrontMatter, parseFrontMatter } from "@blocker/markdown";
import { text as markdownText } from "@blocker/render";
import { BlockerError, oneLine, redactSecrets, timestamp } from "@blocker/schema";
import { changesIn, entryNumber } from "../read/changelog.ts";
import type { ChangeSeverity, ChangeType, Document } from "../types.ts";

export interface Pivot {
  summary: string;
  type: ChangeType;
  severity: ChangeSeverity;
  affected: string[];
  documents: string[];
}

/** The changelog with a new entry above the others. The rest stays, but for the front matter's account of its entries. */
export function withEntry(changelog: Document, pivot: Pivot, now: Date): { id: string; text: string } {
  const { text } = changelog;
  const changes = changesIn(changelog);
  const id = `ENTRY-${String(changes.reduce((last, change) => Math.max(last, entryNumber(change.id)), 0) + 1).padStart(3, "0")}`;
  const date = timestamp(now).slice(0, 10);
  const lines = text.split(/(?<=\n)/);
  const firstLine = changes.reduce((first, { line }) => Math.min(first, line), Number.POSITIVE_INFINITY);
  const heading = /^\ufeff?(#{2,6}) /.exec(lines[firstLine - 1] ?? "")?.[1];
  const safe = (words: string): string => markdownText(oneLine(redactSecrets(words)));
  const eol = text.includes("\r\n") ? "\r\n" : "\n";
  const entry = [
    `${heading ?? "##"} ${id}: ${safe(pivot.summary)}`,
    "",
    `- **Date**: ${date}`,
    `- **Type**: ${pivot.type}`,
    `- **Severity**: ${pivot.severity}`,
    `- **Changed documents**: ${safe(pivot.documents.join(", ")) || "none listed"}`,
    `- **Affected work orders**: ${safe(pivot.affected.join(", ")) || "none listed"}`,
    "",
  ].join(eol);
  // Above a list or a table the entry would adopt the older ones as its own details, so there it goes last.
  const added = heading
    ? lines.toSpliced(firstLine - 1, 0, entry + eol).join("")
    : text + (text === "" ? "" : text.endsWith("\n") ? eol : eol + eol) + entry;
  if (changesIn({ ...changelog, text: added }).length !== changes.length + 1) {
    throw new BlockerError(
      "invalid_file",
      `A new entry would not read back from ${changelog.file}.`,
      "Close any open code block or comment in it, or add the entry by hand.",
    );
  }
  const { data } = parseFrontMatter(text);
  const account = {
    ...("last_entry" in data && { last_entry: /^entry/i.test(String(data.last_entry)) ? id : date }),
    ...("total_entries" in data && { total_entries: changes.length + 1 }),
  };
  return { id, text: editFrontMatter(added, account) };
}
