import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { appendToSection } from "@blocker/markdown";
import { BlockerError, slugify, timestamp } from "@blocker/schema";
import { readOptional } from "@blocker/store";
import { setFields } from "../fields.ts";
import { type MemoryPaths, save, withMemory } from "../home.ts";
import { FAILURES_HEADING, formatPlaybook, type Outline } from "../playbook/format.ts";
import { parsePlaybook } from "../playbook/parse.ts";
import { CONFIDENCES, type Playbook } from "../playbook/playbook.ts";
import { STARTERS } from "../playbook/starters.ts";
import { freePath, index } from "./files.ts";
import { memoryLine } from "./line.ts";

const RUN_EXAMPLE = `# To let the unblocker do it alone, list the commands and the check that proves them:
# run:
#   - [my-cli, enable, "{{feature}}"]
# check: "http:https://status.example.com/{{feature}}"
`;

/** Writes a new, untested playbook under a name that no other has. */
export function draftPlaybook(paths: MemoryPaths, outline: Outline): Promise<Playbook> {
  const slug = slugify(memoryLine(outline.name)) || "playbook";
  const text = formatPlaybook(outline).replace("\n---\n", `\n${RUN_EXAMPLE}---\n`);
  return withMemory(paths, () => store(paths, freePath(paths.playbooks, slug, Object.keys(STARTERS)), text));
}

/** Copies a starter into the home, where the owner can edit it. Any other playbook is there already. */
export async function adoptPlaybook(paths: MemoryPaths, playbook: Playbook): Promise<Playbook> {
  if (playbook.path) return playbook;
  const path = join(paths.playbooks, playbook.file);
  return withMemory(paths, async () => (existsSync(path) ? { ...playbook, path } : store(paths, path, playbook.text)));
}

/** Dates a success, and raises the confidence by one step. */
export function recordSuccess(paths: MemoryPaths, file: string, now: Date): Promise<Playbook> {
  return revise(paths, file, (text) => {
    const step = CONFIDENCES.indexOf(parsePlaybook(file, text).confidence);
    return setFields(text, { tested_at: timestamp(now), confidence: CONFIDENCES[step + 1] ?? "high" });
  });
}

export function recordQuirk(paths: MemoryPaths, file: string, quirk: string): Promise<Playbook> {
  const line = `- ${memoryLine(quirk)}`;
  return revise(paths, file, (text) => (text.includes(line) ? text : appendToSection(text, FAILURES_HEADING, [line])));
}

function revise(paths: MemoryPaths, file: string, change: (text: string) => string): Promise<Playbook> {
  const path = join(paths.playbooks, file);
  return withMemory(paths, () => {
    const text = readOptional(path);
    if (text === null) throw new BlockerError("not_found", `${path} is gone.`);
    return store(paths, path, change(text));
  });
}

async function store(paths: MemoryPaths, path: string, text: string): Promise<Playbook> {
  const playbook = { ...parsePlaybook(basename(path), text), path };
  await save(path, text);
  await index(paths, "Playbooks", path, `${playbook.name}. Confidence: ${playbook.confidence}`);
  return playbook;
}
