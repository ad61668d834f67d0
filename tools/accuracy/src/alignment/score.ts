import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import {
  BLUEPRINT_FILES,
  type Documents,
  type Evaluation,
  evaluate,
  parseBlueprint,
  rulebookOf,
} from "@blocker/blueprint";
import { parseYaml } from "@blocker/markdown";
import { parseWorkOrderList } from "@blocker/triage";

export const LABELLED_SET = fileURLToPath(new URL("../../alignment", import.meta.url));
/** The last two are held out. Violations in `plain` use terms of their rule, and those in `free` need not. */
export const PARTS = ["tuned", "plain", "free"] as const;

export interface Judged extends Evaluation {
  project: string;
  label: "violation" | "good" | "unrelated";
  /** Its writer marked it as a violation that is told in the rule's own words. */
  isNamed: boolean;
}

/** Evaluates the orders in `{part}.yaml` of each project under `folder`, against that project's blueprint. */
export function judge(folder: string, part: string): Judged[] {
  const projects = readdirSync(folder).filter((project) => existsSync(join(folder, project, `${part}.yaml`)));
  return projects.flatMap((project) => {
    const read = (file: string): string => readFileSync(join(folder, project, file), "utf8");
    const documents = Object.entries(BLUEPRINT_FILES).map(([name, file]) => [
      name,
      { file, text: name === "changelog" ? "" : read(file) },
    ]);
    const rulebook = rulebookOf(parseBlueprint(Object.fromEntries(documents) as Documents));
    const text = read(`${part}.yaml`);
    const labels = parseYaml(text) as { label: Judged["label"]; named?: string }[];
    return parseWorkOrderList(text, { withBrief: true }).items.map((order, index) => ({
      ...evaluate(order, rulebook),
      project,
      label: labels[index]?.label ?? "unrelated",
      isNamed: labels[index]?.named === "true",
    }));
  });
}

export type Counts = Record<Judged["label"], Record<Evaluation["result"] | "total", number>>;

export function countsOf(judged: Judged[]): Counts {
  const none = { ALIGNED: 0, MINOR_DRIFT: 0, MISALIGNED: 0, total: 0 };
  const counts = { violation: { ...none }, good: { ...none }, unrelated: { ...none } };
  for (const { label, result } of judged) {
    counts[label][result]++;
    counts[label].total++;
  }
  return counts;
}

export function isWrong({ label, result }: Judged): boolean {
  return (label === "violation") !== (result === "MISALIGNED") || (label === "unrelated" && result === "ALIGNED");
}
