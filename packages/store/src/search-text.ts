import { splitFrontMatter } from "@blocker/markdown";
import { redactSecrets, slugOf, words } from "@blocker/schema";
import { readOptional } from "./read-file.ts";
import type { ProjectSnapshot } from "./snapshot.ts";
import type { Store } from "./store.ts";
import type { StoredBlocker } from "./stored-blocker.ts";

/** The distinct words of a blocker's title, and of all of it: in lower case, each after a space. */
export type SearchText = [title: string, text: string];

/** Every file has these, so they would match every search. */
const LABELS_AND_LOG_HEADING = /^\*\*[^*\n]{1,40}\*\*|^# Blocker:|^## Resolution log/gm;

/** The words of each of a project's blockers. They are cached apart from the rest, since only a search needs them. */
export function searchTexts(store: Store, project: ProjectSnapshot): SearchText[] {
  return store.derive("words", project, searchTextOf);
}

function searchTextOf(stored: StoredBlocker): SearchText {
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
  return [distinctWords(blocker.title), distinctWords(text)];
}

function distinctWords(text: string): string {
  return ` ${[...new Set(words(text))].join(" ")}`;
}
