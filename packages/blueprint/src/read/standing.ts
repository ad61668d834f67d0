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
/** Only the start of a text is searched. */
const REACH = 200;

/** Null for words that are no status. */
export function statusNamed(text: string): StatementStatus | null {
  return WORDS.find(([pattern]) => pattern.test(text))?.[1] ?? null;
}

/** The status that a text gives without a label, and the words before and after it. */
export function statusIn(text: string): { status: StatementStatus | null; rest: string[] } {
  const found = SET_APART.exec(text);
  if (!found || found.index > REACH) return { status: null, rest: text ? [text] : [] };
  const parts = [text.slice(0, found.index), text.slice(found.index + found[0].length)];
  return { status: statusNamed(found[1] ?? ""), rest: parts.map((part) => part.trim()).filter(Boolean) };
}
