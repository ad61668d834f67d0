import { terms } from "./terms.ts";

const LEVELS = [
  terms("p0, sev ?[01], critical, urgent, highest, showstopper, critique, kritisch, crític*, критич*, 紧急, 緊急"),
  terms("p1, sev ?2, high, major, haute, hoch, hoog, alta, высок*, 高"),
  terms("p2, sev ?3, medium, moderate, normal, moyenne, mittel, media, средн*, 中"),
  terms("p3, sev ?4, low, minor, basse, niedrig, laag, baja, baixa, низк*, 低"),
  terms("p4, lowest, trivial"),
];
const FIELD = "priority|severity|urgency|impact|priorite|prioridade?|prioritat|приоритет|严重度|优先级|優先度|우선순위";
/** `Severity: high`, `low priority`, `[critical]`, `Urgent: …` and a bare `P1`; not the `high` of "high traffic". */
const STATED = new RegExp(
  `(?:${FIELD}) ?[:：=/][^\\p{L}\\d\\n]{0,6}([\\p{L}\\d]{1,12})|\\b([a-z]{3,8})[ -](?:priority|severity)\\b|[[(]([a-z]{3,11})[\\])]|^([a-z]{4,11}):|(?<![\\w/.-])(p[0-4])(?![\\w/-])`,
  "gu",
);

/** 1 to 5 when a label or the text states a priority. */
export function priorityOf(foldedLabels: string[], folded: string): number | null {
  const stated = [...`${foldedLabels.join("\n")}\n${folded}`.matchAll(STATED)].map((match) => match.slice(1).join(""));
  for (const word of [...stated, ...foldedLabels]) {
    const level = LEVELS.findIndex((names) => names.equals(word));
    if (level >= 0) return level + 1;
  }
  return null;
}
