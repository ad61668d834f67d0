import type { StatementStatus } from "../types.ts";

const WORDS: [RegExp, StatementStatus][] = [
  [
    /^\P{L}*(?:super[sc]eded|deprecated|replaced|obsolete|retired|withdrawn|removed|lifted|reverted)|super[sc]eded,? by/iu,
    "superseded",
  ],
  [/^\P{L}*(?:rejected|declined)/iu, "rejected"],
  [/^\P{L}*(?:proposed|draft|open|pending|under)/iu, "proposed"],
  [/^\P{L}*(?:accepted|approved|adopted|in force)/iu, "accepted"],
];

const OPENING = String.raw`(?:^|(?<=\.) |(?:^| )[(\[]|[ ,]?[,:·|/–—-] )(?:status:? (?:is )?|this (?:decision )?(?:is|was|has been) )?`;
const STATUS = "accepted|approved|in force|proposed|rejected|deprecated|super[sc]eded|withdrawn|retired";
const SUCCESSOR = String.raw`,? (?:by|→|->|\(?see) (?:[a-z]{1,8}[ _-]?)?(?:\d{1,5}|(?<=-)[a-z])\b\)?`;
const DATE = String.raw`,? (?:on |in )?(?:[a-z]{3,9} )?\d[\d-]{3,9}`;
const CLOSING = String.raw`[)\]]:?|[.:;,]| [·|/–—-]|$`;
/** A status that stands apart from the words around it, as in `Use Redis (accepted)` or `Superseded by ADR-4. It drifted.` */
const SET_APART = new RegExp(
  `${OPENING}((?:super[sc]eded|replaced)${SUCCESSOR}|(?:${STATUS})(?:${DATE}| by [^()[\\].]{1,40})?(?=${CLOSING}))(?:${DATE})?(?!,? (?:and|or) )(?:${CLOSING})?`,
  "i",
);
/** Null for words that are no status. */
export function statusNamed(text: string): StatementStatus | null {
  return WORDS.find(([pattern]) => pattern.test(text))?.[1] ?? null;
}

/**
 * The status that a text gives without a label, and the words before and after it. Further in, such words are about other
 * things ("It replaces AngularJS (deprecated)"), so there it must be a sentence of its own.
 */
export function statusIn(text: string, place: "title" | "text"): { status: StatementStatus | null; rest: string[] } {
  const found = SET_APART.exec(text);
  const before = text.slice(0, found?.index);
  const isSentence = before.endsWith(".") && !found?.[0].endsWith(":");
  const isInHeadline = place === "title" && !/\.(?: |$)/.test(before) && !/\([^)]*:$/.test(found?.[0] ?? "");
  if (!found || !(before === "" || isSentence || isInHeadline)) return { status: null, rest: text ? [text] : [] };
  const parts = [before, text.slice(found.index + found[0].length)];
  return { status: statusNamed(found[1] ?? ""), rest: parts.map((part) => part.trim()).filter(Boolean) };
}
