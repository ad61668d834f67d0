import {
  BLUEPRINT_FILES,
  type CycleInput,
  type Documents,
  evaluate,
  parseBlueprint,
  planCycle,
  renderStatus,
  rulebookOf,
} from "../src/index.ts";

export type Texts = Partial<Record<keyof Documents, string>>;

export function documentsOf(texts: Texts): Documents {
  const entries = Object.entries(BLUEPRINT_FILES).map(([name, file]) => [
    name,
    { file, text: texts[name as keyof Texts] ?? "" },
  ]);
  return Object.fromEntries(entries);
}

/** `work` is a title, and after ` | ` a brief. */
export function judge(texts: Texts, work: string) {
  const [title = "", brief] = work.split(" | ");
  return evaluate({ id: "WO-1", title, brief }, rulebookOf(parseBlueprint(documentsOf(texts))));
}

/** A project in memory, whose cycles write to `files`. */
export class Project {
  files: CycleInput["files"] = { status: null, cascade: null, manager: null, router: null };
  now = new Date("2027-01-05T09:00:00Z");
  texts: Texts;
  open: CycleInput["open"];

  constructor(texts: Texts, titles: string[] = []) {
    this.texts = { ...texts };
    this.open = titles.map((work, index) => {
      const [title = "", brief] = work.split(" | ");
      return { id: `WO-${index + 1}`, title, brief, status: "ready" };
    });
  }

  cycle(extra: Partial<CycleInput> = {}) {
    const { files, now, open } = this;
    const plan = planCycle({
      project: "shop",
      now,
      documents: documentsOf(this.texts),
      faults: [],
      files,
      open,
      blockers: [],
      ...extra,
    });
    this.files = { ...files, status: renderStatus(plan, files.status), cascade: plan.cascadeText ?? files.cascade };
    return { ...plan, impacts: plan.findings?.cascade?.map(({ impact }) => impact) };
  }
}

export const GOALS = "# Acme\n\n## Goals\n\n- Teams share recipes and meal plans\n- Fast search over recipes\n\n";

export function blueprintWith(rule: string): Texts {
  if (rule.startsWith("HC")) return { vision: GOALS, constraints: `- ${rule}` };
  if (rule.startsWith("ADR")) return { vision: GOALS, architecture: `## ${rule}` };
  return { vision: `${GOALS}## Non-goals\n\n- ${rule}` };
}
