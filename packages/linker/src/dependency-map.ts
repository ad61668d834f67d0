import { oneLine, redactSecrets, truncate } from "@blocker/schema";
import { keywords } from "./keywords.ts";
import { mapEntries } from "./map-entries.ts";

export interface ProjectAliases {
  project: string;
  /** Other names that hints use for it. */
  aliases: string[];
}

export type DependencyMap = readonly ProjectAliases[];

/** Keeps the search for aliases linear in a hint's length. */
const MAX_NAME_WORDS = 12;

/**
 * Reads the aliases in `project-dependency-map.md`. A line that cannot be used is a problem, and hides no other.
 *
 * @example parseDependencyMap("- auth-service: identity, login platform")
 */
export function parseDependencyMap(text: string): { map: DependencyMap; problems: string[] } {
  const projects = new Map<string, ProjectAliases>();
  const owners = new Map<string, ProjectAliases>();
  const problems: string[] = [];

  for (const entry of mapEntries(text)) {
    const report = (problem: string): number => problems.push(`Line ${entry.line}: ${problem}`);
    if ("problem" in entry) {
      report(entry.problem);
      continue;
    }
    const project = plain(entry.project);
    const aliases = entry.aliases
      .split(/[,;，、]/)
      .map(plain)
      .filter(Boolean);
    if (aliases.length === 0) continue;
    const projectFault = faultOf("project", project);
    if (projectFault) {
      report(projectFault);
      continue;
    }
    const key = keyOf(project);
    const known = projects.get(key) ?? { project, aliases: [] };
    projects.set(key, known);
    for (const alias of aliases) {
      const fault = faultOf("alias", alias);
      const owner = owners.get(keyOf(alias));
      if (fault) report(fault);
      else if (!owner) {
        known.aliases.push(alias);
        owners.set(keyOf(alias), known);
      } else if (owner !== known)
        report(`${quote(alias)} already stands for ${quote(owner.project)}. Keep it in one place.`);
    }
  }
  return { map: [...projects.values()].filter(({ aliases }) => aliases.length > 0), problems };
}

/** Without emphasis, code marks, quotation marks and a closing full stop. */
function plain(name: string): string {
  return oneLine(name.replace(/[*`"“”]|(?<![\p{L}\p{N}_])_+|(?<!_)_+(?![\p{L}\p{N}_])/gu, "")).replace(/\.$/, "");
}

function keyOf(name: string): string {
  return keywords(name).join(" ");
}

function faultOf(role: "project" | "alias", name: string): string | null {
  const { length } = keywords(name);
  if (length === 0) return `the ${role} ${quote(name)} has no word that a hint could match.`;
  return length > MAX_NAME_WORDS ? `the ${role} ${quote(name)} has more than ${MAX_NAME_WORDS} words.` : null;
}

function quote(name: string): string {
  return `"${truncate(redactSecrets(name), 60)}"`;
}
