import { fold } from "@blocker/triage";
import type { StatementKind, StatementStatus } from "../types.ts";

/** What the items under a heading are. */
export interface Section {
  kind: StatementKind;
  excludes: boolean;
  isSecurity?: boolean;
  status?: StatementStatus;
}

/** The first that fits wins. */
const NAMES: [RegExp, StatementKind][] = [
  [/\b(?:non|anti|not|not our) ?(?:goals?|objectives?|aims?)\b|^(?:explicit )?exclu(?:sions|ded)\b/, "non-goal"],
  [/\b(?:out of|not in|outside|beyond)(?: the| our)? (?:scope|remit)\b/, "non-goal"],
  [/^not (?:doing|building|planned|our)\b|^won't (?:do|have|build)\b|^(?:deliberately )?left out$/, "non-goal"],
  [/^(?:what|things)\b.*(?:\bnot\b|n't\b|\bnever\b|\b(?:against|avoid|out|out of|to others)$)/, "non-goal"],
  [/\b(?:is|are) not$|\bwe(?:'re| are| do)?(?: not|n't) (?:[a-z]+ing|[a-z]+ to|want)$/, "non-goal"],
  [
    /^(?:soft|preferences?|guidelines?|should|nice to haves?)$|\bsoft (?:constraint|rule|limit|requirement)s?\b/,
    "soft",
  ],
  [
    /^(?:hard|must|invariants?|red lines)$|\b(?:hard|security) (?:constraint|rule|limit|requirement)s?\b|\bnon negotiables?\b/,
    "hard",
  ],
  [
    /\bquality gates?\b|\bdefinition of done\b|^before (?:each |every |a |you )?(?:merg|releas|ship)|^(?:release|merge) (?:check|gate)/,
    "gate",
  ],
  [/\b(?:principles?|tenets|philosophy|beliefs|we believe)\b|^(?:our |core )?values$/, "principle"],
  [/\b(?:tech|technology|technical) (?:stack|choices)\b|^(?:the |current )?(?:stack|technolog(?:y|ies))$/, "stack"],
  [/\b(?:adrs|decisions|decision (?:records?|log))\b/, "adr"],
  [
    /\b(?:goals|objectives|aims|priorities|outcomes|pillars)\b|^goal$|^in scope$|^what we(?:'re| are| will)? (?:want|build|do|aim|mak|try|going for)/,
    "goal",
  ],
  [/^(?:(?:hard |technical |project )?constraints|rules)$/, "hard"],
];
const FORBIDDING = /(?:\bnot|n't|\bnever)(?: do| build| support| use| add)?$|^(?:don'ts|forbidden|prohibited|banned)\b/;
const ASIDE = /\([^()]*\)/g;
const LONGEST_NAME = 70;

const IDS: Record<string, StatementKind> = {
  HC: "hard",
  SC: "soft",
  ADR: "adr",
  AD: "adr",
  DECISION: "adr",
  QG: "gate",
  NG: "non-goal",
  "NON-GOAL": "non-goal",
  G: "goal",
  GOAL: "goal",
  PRINCIPLE: "principle",
};
const LEADING_ID =
  /^(?:[^\p{L}]{0,10})((HC|SC|ADR?|DECISION|QG|NG|NON-GOAL|G|GOAL|PRINCIPLE)(?:[-_ #]{0,2}(?:[A-Z]{1,5}-)?\d{1,5}(?:\.\d{1,3})?[a-z]?|(?<=ADR|HC|SC)-[A-Z]))(?![\w])[\]):.,/\s–—·|-]{0,6}/iu;

/** The section that a heading or a list's lead-in opens; null when its words do not say. */
export function sectionNamed(text: string, around: Section): Section | null {
  if (text.length > LONGEST_NAME) return null;
  const name = wordsOf(text.replace(ASIDE, ""));
  const status = /^(superseded|rejected)(?: decisions| adrs)?$/.exec(name)?.[1] as StatementStatus | undefined;
  if (status) return { kind: "adr", excludes: false, status };
  // "Where we are going (goals)" gives its kind in brackets.
  const kind =
    kindNamed(name) ?? (FORBIDDING.test(name) ? undefined : kindNamed(wordsOf(text.match(ASIDE)?.[0] ?? "")));
  if (kind) return { kind, excludes: kind === "non-goal", isSecurity: name.startsWith("security") };
  if (!FORBIDDING.test(name)) return null;
  return { kind: around.kind === "passage" || around.kind === "goal" ? "non-goal" : around.kind, excludes: true };
}

function wordsOf(text: string): string {
  return (fold(text).match(/[a-z']+/g) ?? []).join(" ");
}

function kindNamed(name: string): StatementKind | undefined {
  return NAMES.find(([pattern]) => pattern.test(name))?.[1];
}

/** Splits `HC-001: No jQuery`. */
export function leadingId(text: string): { id: string; kind: StatementKind; rest: string } | null {
  const [whole = "", id, prefix = ""] = LEADING_ID.exec(text) ?? [];
  const kind = IDS[prefix.toUpperCase()];
  return id && kind ? { id, kind, rest: text.slice(whole.length) } : null;
}

/** The form in which `ADR 0002` and `adr-2` are the same. */
export function idKey(id: string): string {
  return id
    .toUpperCase()
    .replace(/[-_ #]/g, "")
    .replace(/(?<!\d)0+(?=\d)/g, "");
}
