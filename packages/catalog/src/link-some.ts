import { type DependencyMap, type Linkable, type LinkResult, linkBlockers, wordsOfHints } from "@blocker/linker";
import { wordFinder } from "@blocker/recurrence";
import type { Blocker } from "@blocker/schema";
import type { Profile } from "./profiles.ts";

const NOTHING: string[] = [];

/**
 * What the linker makes of the hints of a few `sources`, among the `profiles` and a blocker that is not yet stored.
 * Tags and an action that have no word of those hints earn nothing, so such a blocker is not decoded. That holds
 * because every word which a sketch leaves out is a stopword to the linker too.
 */
export function linkSome(
  sources: readonly Blocker[],
  profiles: readonly Profile[],
  aliases: DependencyMap,
  newcomer?: Blocker,
): LinkResult {
  const hints = sources.flatMap((source) => source.dependency_hints);
  if (hints.length === 0) return linkBlockers([]);
  const hasHintWord = wordFinder(wordsOfHints(hints, aliases));
  const involved = new Set(sources.flatMap(({ id, depends_on_blockers }) => [id, ...depends_on_blockers]));
  const blockers = profiles.map((profile) =>
    involved.has(profile.id) || hasHintWord(profile.sketch) ? profile.read() : bystander(profile),
  );
  return linkBlockers(blockers.concat(newcomer ?? []), { aliases, only: new Set(sources.map(({ id }) => id)) });
}

function bystander({ stored }: Profile): Linkable {
  const { id, status, project, project_path, category, depends_on_blockers } = stored;
  return {
    id,
    status,
    project,
    project_path,
    category,
    depends_on_blockers,
    tags: NOTHING,
    user_action_required: "",
    dependency_hints: NOTHING,
  };
}
