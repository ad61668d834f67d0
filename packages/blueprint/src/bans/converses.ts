import { type Token, tokensOf } from "../language/tokens.ts";
import { AUXILIARIES } from "../vocabulary/words.ts";
import { slotOf } from "./nouns.ts";
import type { Shape } from "./types.ts";

/** What a rule says of a thing, and what must therefore not be done to it. With no deed, it must not be removed. */
const CONVERSES: [said: RegExp, deeds?: string][] = [
  [
    /\b(?:preserved|retained|kept|permanent|immutable|append only)(?: forever| indefinitely| intact| exactly| verbatim| (?:and|in) .*)?$/,
  ],
  [/\b(?:immutable|read only|unchanged|untouched|frozen|verbatim|stable)\b/, "modify"],
  [
    /\b(?:offline|without (?:an? |any )?(?:internet|network|connectivity)|(?:network|internet|cloud|server) is (?:down|unavailable|unreachable))\b/,
    "connectivity",
  ],
  [/\bwithout javascript\b|\bjavascript (?:disabled|off)\b/, "javascript"],
  [
    /\b(?:always|must) (?:stop|fail|abort|halt|block|throw)s?\b|^(?:is|are) (?:always )?(?:fatal|rejected|refused)\b/,
    "carry on",
  ],
  [/\b(?:same|identical|deterministic|reproducible)\b/, "nondeterminism"],
  [/\banonymous\b/, "identity"],
  [/\bself hosted\b/, "thirdparty"],
  [/\bend to end encrypted\b/, "connectivity"],
  [/\b(?:private|confidential|only (?:visible |shown )?to)\b/, "public"],
  [/\b(?:free of charge|(?:is|are|always|stays?|be) free)\b/, "payment"],
  [/\b(?:deleted|purged|erased|removed|expires?) (?:after|within)\b/, "indefinitely"],
  [
    /\b(?:stays?|remains?|runs?|happens?) (?:entirely )?(?:on (?:the )?(?:\w+ )?(?:device|phone|machine|computer)|local)/,
    "offdevice",
  ],
];
const PREDICATE = /^(?:always|keeps?|works?|stays?|remains?|runs?|happens?|expires?)$/;

/** "Comments are always preserved" has no negation, yet forbids stripping them. */
export function converseShapes(tokens: Token[]): Shape[] {
  const verbAt = tokens.findIndex(({ word }) => AUXILIARIES.has(word) || PREDICATE.test(word));
  if (verbAt < 1 || tokens[verbAt]?.stance === "denies") return [];
  const said = tokens
    .slice(verbAt)
    .flatMap(({ word, stance, cue }) => (stance === "denies" && cue?.word !== "without" ? [] : [word]))
    .join(" ");
  const object = slotOf(tokens.slice(0, verbAt));
  return CONVERSES.filter(([pattern]) => pattern.test(said)).map(([, deeds]) => ({
    subject: [],
    verb: [],
    object,
    places: deeds ? [slotOf(tokensOf(deeds))] : [],
    protects: !deeds,
  }));
}
