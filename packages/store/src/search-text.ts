import { splitFrontMatter } from "@blocker/markdown";
import { redactSecrets, slugOf, words } from "@blocker/schema";
import type { Cache } from "./cache/cache.ts";
import { readOptional } from "./read-file.ts";
import type { ProjectSnapshot } from "./snapshot.ts";
import type { StoredBlocker } from "./stored-blocker.ts";

type Row = [checksum: number, title: string, text: string];

/** A blocker's distinct words, in lower case, each after a space. */
export interface SearchText {
  blocker: StoredBlocker;
  title: string;
  text: string;
}

const KIND = "words";
/** Every file has these, so they would match every search. */
const LABELS_AND_LOG_HEADING = /^\*\*[^*\n]{1,40}\*\*|^# Blocker:|^## Resolution log/gm;

/** The words of a project's blockers. They are cached apart from the rest, since only a search needs them. */
export function searchTexts(cache: Cache, { project, blockers }: ProjectSnapshot): SearchText[] {
  const before = cache.read<Record<string, Row>>(KIND, project.path)?.value ?? {};
  const rows: Record<string, Row> = {};
  let changed = false;
  const texts = blockers.map((blocker) => {
    const { name, checksum } = blocker;
    const known = before[name];
    const row = known?.[0] === checksum ? known : rowOf(blocker);
    changed ||= row !== known;
    rows[name] = row;
    return { blocker, title: row[1], text: row[2] };
  });
  if (changed) cache.write(KIND, project.path, rows);
  return texts;
}

function rowOf(stored: StoredBlocker): Row {
  const blocker = stored.read();
  const body = splitFrontMatter(readOptional(stored.path) ?? "")?.body ?? "";
  const text = [
    slugOf(blocker.id),
    blocker.title,
    blocker.category,
    blocker.user_action_required,
    blocker.owner_action_summary,
    blocker.unresolvable_reason,
    blocker.where_to_act,
    blocker.source_artifact_id,
    ...blocker.tags,
    ...blocker.unblocks,
    ...blocker.related_work,
    ...blocker.dependency_hints,
    ...blocker.attempts.map((attempt) => attempt.notes),
    redactSecrets(body.replace(LABELS_AND_LOG_HEADING, "")),
  ].join(" ");
  return [stored.checksum, distinctWords(blocker.title), distinctWords(text)];
}

function distinctWords(text: string): string {
  return ` ${[...new Set(words(text))].join(" ")}`;
}
