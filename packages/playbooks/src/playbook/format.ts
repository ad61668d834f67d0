import { stringifyFrontMatter } from "@blocker/markdown";
import { memoryLine } from "../memory/line.ts";

export const FAILURES_HEADING = "Common failure modes";

/** What a new playbook says. It has no commands: only the owner adds those. */
export interface Outline {
  name: string;
  applies_to: string[];
  service?: string | null;
  tags?: string[];
  dashboard_url?: string;
  prerequisites?: string[];
  steps?: string[];
  failures?: string[];
  verification?: string[];
  followUp?: string[];
}

export function formatPlaybook(outline: Outline): string {
  const { service, tags = [], dashboard_url } = outline;
  const name = memoryLine(outline.name);
  const fields = {
    name,
    applies_to: outline.applies_to.map(memoryLine),
    service: service ? memoryLine(service) : "any",
    tags: tags.map(memoryLine),
    dashboard_url,
    confidence: "untested",
    tested_at: null,
  };
  const body = [
    `# ${name}\n`,
    section("Prerequisites", outline.prerequisites),
    section("Step-by-step actions", outline.steps, (index) => `${index + 1}.`),
    section(FAILURES_HEADING, outline.failures),
    section("Verification", outline.verification),
    section("Required follow-up", outline.followUp),
  ];
  return stringifyFrontMatter(fields, `\n${body.join("\n")}`);
}

function section(heading: string, items: string[] = [], mark = (_: number): string => "-"): string {
  const lines = items.map((item, index) => `${mark(index)} ${memoryLine(item)}\n`).join("");
  return `## ${heading}\n${lines && `\n${lines}`}`;
}
