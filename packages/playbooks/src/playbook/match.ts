import { type Blocker, compareText, words } from "@blocker/schema";
import { CONFIDENCES, type Playbook } from "./playbook.ts";

export type Matchable = Pick<Blocker, "category" | "title" | "user_action_required" | "where_to_act" | "tags">;

const POINTS = { service: 8, topic: 2, tag: 1 };

/** The playbooks that apply to a blocker: the most specific first, then the most trusted. */
export function matchPlaybooks(playbooks: readonly Playbook[], blocker: Matchable): Playbook[] {
  const { category, title, user_action_required, where_to_act, tags } = blocker;
  let text: string | undefined;
  const mentions = (phrase: string): boolean => {
    text ??= folded([title, user_action_required, where_to_act, ...tags].join(" "));
    return text.includes(folded(phrase));
  };
  const scored = playbooks.flatMap((playbook) => {
    const { categories, service, topics } = playbook;
    if ((categories.length > 0 && !categories.includes(category)) || (service && !mentions(service))) return [];
    const mentioned = topics.filter(mentions).length;
    if (topics.length > 0 && mentioned === 0) return [];
    const points =
      (service ? POINTS.service : 0) + mentioned * POINTS.topic + playbook.tags.filter(mentions).length * POINTS.tag;
    return [{ playbook, points, trust: CONFIDENCES.indexOf(playbook.confidence) }];
  });
  return scored
    .sort((a, b) => b.points - a.points || b.trust - a.trust || compareText(a.playbook.file, b.playbook.file))
    .map(({ playbook }) => playbook);
}

/** Whole words between spaces, with no plural `s`. */
function folded(text: string): string {
  return ` ${words(text).join(" ")} `.replace(/(?<=\S{3})s /g, " ");
}
