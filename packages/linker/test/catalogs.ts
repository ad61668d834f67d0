import { CATEGORIES, STATUSES } from "@blocker/schema";
import { sampleBlocker } from "@blocker/testing";
import fc from "fast-check";

const WORDS = ["auth", "service", "web", "shop", "SSO", "key", "api", "clé", "dns", "mail", "tax", "approval", "the"];
const word = fc.constantFrom(...WORDS);
const phrase = fc.array(word, { maxLength: 6 }).map((list) => list.join(" "));
const ids = fc.array(
  fc.nat(14).map((number) => `b${number}`),
  { maxLength: 2 },
);

const FIELDS = {
  status: fc.oneof(fc.constant("idle"), fc.constantFrom(...STATUSES)),
  project: fc.constantFrom("auth-service", "web", "shop-service", "mail", "other"),
  project_path: fc.constantFrom("/code/a", "/auth/b", "/code/web"),
  category: fc.constantFrom(...CATEGORIES),
  tags: fc.array(word, { maxLength: 3 }),
  user_action_required: phrase,
  dependency_hints: fc.array(phrase, { maxLength: 3 }),
  depends_on_blockers: ids,
  unlinked_blockers: ids,
  dismissed: fc.boolean(),
};
const fields = fc.record(FIELDS);

export const LINKED_FIELDS = Object.keys(FIELDS);

/** Few words and few IDs, so that ties, vetoes, dangling edges and cycles are all common. */
export const catalogs = fc
  .array(fields, { maxLength: 24, size: "max" })
  .map((list) => list.map((each, number) => sampleBlocker({ id: `b${number}`, ...each })));

export const shuffledCatalogs = catalogs.chain((blockers) =>
  fc.tuple(fc.constant(blockers), fc.shuffledSubarray(blockers, { minLength: blockers.length })),
);

export function withEdges(blockers, added) {
  return blockers.map((blocker) => ({
    ...blocker,
    depends_on_blockers: [...blocker.depends_on_blockers, ...(added.get(blocker.id) ?? [])],
  }));
}
