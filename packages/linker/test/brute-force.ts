import { compareText, isDismissed, isOpen, words } from "@blocker/schema";

const STOPWORDS =
  "a an the on in by with to for of is are was be been at from as and or but it this that these those waiting blocked needs need requires pending".split(
    " ",
  );
const tokens = (text) => [...new Set(words(text))].filter((word) => !STOPWORDS.includes(word));
const byId = (a, b) => (a.id < b.id ? -1 : 1);
const byProjectAndId = (a, b) => compareText(a.project, b.project) || byId(a, b);

function compare(hint, target) {
  const asked = tokens(hint);
  const name = tokens(`${target.project} ${target.project_path.split("/").at(-1)}`);
  const tags = target.tags.map((tag) => tag.toLowerCase());
  const action = tokens(target.user_action_required);
  const count = (field) => asked.filter((word) => field.includes(word)).length;
  const rest = asked.filter((word) => !name.includes(word));
  return {
    id: target.id,
    project: target.project,
    score: 3 * count(name) + 2 * count(tags) + count(tokens(target.category)) + Math.min(3, count(action)),
    vetoed: rest.length > 0 && !rest.some((word) => tags.includes(word) || action.includes(word)),
  };
}

function rank(hint, source, targets, breakTie = byId) {
  return targets
    .filter((target) => target !== source)
    .map((target) => compare(hint, target))
    .sort((a, b) => b.score - a.score || breakTie(a, b));
}

export function reaches(edges, from, to) {
  const seen = new Set([from]);
  for (const id of seen) for (const next of edges.get(id) ?? []) seen.add(next);
  return seen.has(to);
}

/** The linker's rules, applied to every pair. */
export function linkByBruteForce(blockers) {
  const open = blockers.filter(({ status }) => isOpen(status)).sort(byId);
  const edges = new Map(blockers.map(({ id, depends_on_blockers }) => [id, [...depends_on_blockers]]));
  const satisfier = (hint, source) => {
    const upstream = blockers.filter((one) => edges.get(source.id).includes(one.id) && !isDismissed(one));
    return rank(hint, source, upstream).find(({ score, vetoed }) => score >= 5 && !vetoed);
  };

  const ranked = open.flatMap((source) =>
    source.dependency_hints.map((hint) => {
      const candidates = rank(hint, source, open, byProjectAndId).filter(({ score }) => score > 0);
      const [first, second] = candidates.filter(({ score }) => score >= 5);
      const winner = first && first.score - (second?.score ?? 0) >= 2 && !first.vetoed ? first : null;
      const isUnlinked = source.unlinked_blockers?.includes(winner?.id);
      return { source, hint, candidates, winner, isUnlinked };
    }),
  );

  const added = new Map();
  const proposed = ranked.filter(
    ({ source, hint, winner, isUnlinked }) => winner && !isUnlinked && !satisfier(hint, source),
  );
  for (const { source, winner } of proposed.sort((a, b) => b.winner.score - a.winner.score)) {
    if (reaches(edges, winner.id, source.id) || edges.get(source.id).includes(winner.id)) continue;
    edges.get(source.id).push(winner.id);
    added.set(source.id, [...(added.get(source.id) ?? []), winner.id]);
  }

  const hints = ranked.map(({ source, hint, candidates, winner, isUnlinked }) => {
    const linked = satisfier(hint, source);
    return {
      source: source.id,
      hint,
      outcome: linked ? "linked" : isUnlinked ? "dismissed" : "unresolved",
      target: linked?.id ?? (isUnlinked ? winner.id : null),
      candidates: candidates.slice(0, 3).map(({ id, project, score }) => ({ id, project, score })),
    };
  });
  return { added, hints };
}
