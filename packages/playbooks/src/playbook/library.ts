import { readdirSync } from "node:fs";
import { join } from "node:path";
import { BlockerError, compareText, type Problem, problemAt, unlessMissing } from "@blocker/schema";
import { readOptional } from "@blocker/store";
import type { MemoryPaths } from "../home.ts";
import { formatPlaybook } from "./format.ts";
import { parsePlaybook } from "./parse.ts";
import type { Playbook } from "./playbook.ts";
import { STARTERS } from "./starters.ts";

export interface Library {
  playbooks: Playbook[];
  problems: Problem[];
}

/** The playbooks in the home, and each starter that no file of the same name replaces. */
export function readPlaybooks(paths: MemoryPaths): Library {
  const files = fileNames(paths.playbooks);
  const playbooks = Object.entries(STARTERS)
    .filter(([file]) => !files.includes(file))
    .map(([file, outline]) => parsePlaybook(file, formatPlaybook(outline)));
  const problems: Problem[] = [];
  for (const file of files) {
    const path = join(paths.playbooks, file);
    try {
      playbooks.push({ ...parsePlaybook(file, readOptional(path) ?? ""), path });
    } catch (error) {
      problems.push(problemAt(path, error));
    }
  }
  return { playbooks: playbooks.sort((a, b) => compareText(a.file, b.file)), problems };
}

/** Takes a file's name, or any part that only one has. */
export function findPlaybook({ playbooks, problems }: Library, name: string): Playbook {
  const wanted = name.toLowerCase().replace(/\.md$/, "");
  const fitting = playbooks.filter(({ file }) => file.toLowerCase().includes(wanted));
  const exact = fitting.find(({ file }) => file.toLowerCase() === `${wanted}.md`);
  const broken = problems.find(({ path }) => path.toLowerCase().endsWith(`${wanted}.md`));
  if (!exact && broken) throw new BlockerError("invalid_file", `${broken.path}: ${broken.message}`);
  const found = exact ?? (fitting.length === 1 ? fitting[0] : undefined);
  if (found) return found;
  if (fitting.length === 0) {
    throw new BlockerError("not_found", `No playbook is named "${name}".`, "Run `blocker playbooks` to see them.");
  }
  const names = fitting.map(({ file }) => file).join(", ");
  throw new BlockerError("ambiguous", `"${name}" fits ${fitting.length} playbooks.`, `Name one: ${names}.`);
}

function fileNames(folder: string): string[] {
  return unlessMissing(() => readdirSync(folder))?.filter((name) => /^(?!\.|readme\.).*\.md$/i.test(name)) ?? [];
}
