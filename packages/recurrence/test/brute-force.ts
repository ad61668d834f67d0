import { DAY_MS, isActive, words } from "@blocker/schema";

const STOPWORDS = "a an the of to for in on at with and or is are be by from".split(" ");
export const tokens = (text) => [...new Set(words(text))].filter((word) => !STOPWORDS.includes(word));
export const tagsOf = ({ tags }) => [...new Set(tags.map((tag) => tag.toLowerCase()))];

function overlap(weight, a, b) {
  const union = new Set([...a, ...b]).size;
  return union && Math.round((weight * (a.length + b.length - union)) / union);
}

export function rawScore(a, b) {
  const isPlace = a.where_to_act && a.where_to_act !== "Not applicable.";
  return (
    (a.project_path === b.project_path ? 4 : 0) +
    (a.category === b.category ? 3 : 0) +
    overlap(4, tagsOf(a), tagsOf(b)) +
    overlap(5, tokens(a.title), tokens(b.title)) +
    overlap(6, tokens(a.user_action_required), tokens(b.user_action_required)) +
    (isPlace && a.where_to_act === b.where_to_act ? 4 : 0)
  );
}

export const confidence = (raw) => Number(Math.min(1, raw / 22).toFixed(2));

/** The detector's rules, applied to every pair. The threshold and the margin are whole hundredths. */
export function flagByBruteForce(blockers, now, { windowDays, threshold, margin }) {
  const amountsTo = (points, fraction) => points * 100 >= Math.round(fraction * 100) * 22;
  const resolvedAt = (blocker) => (blocker.status === "resolved" && Date.parse(blocker.resolved_at)) || 0;
  const active = blockers.filter(({ status }) => isActive(status));
  const recent = blockers.filter((blocker) => now - resolvedAt(blocker) <= windowDays * DAY_MS);
  const flags = new Map();
  for (const subject of active) {
    const [first, second] = [...active, ...recent]
      .filter((other) => other !== subject)
      .map((other) => ({ id: other.id, at: resolvedAt(other), points: Math.min(22, rawScore(subject, other)) }))
      .filter(({ points }) => amountsTo(points, threshold))
      .sort((a, b) => b.points - a.points || b.at - a.at || (a.id < b.id ? -1 : 1));
    if (first && (!second || amountsTo(first.points - second.points, margin))) {
      flags.set(subject.id, { id: first.id, confidence: confidence(first.points) });
    }
  }
  return flags;
}
