import { join } from "node:path";
import { filePrefix, slugify, timestamp } from "@blocker/schema";
import { readOptional } from "@blocker/store";
import { type MemoryPaths, save, withMemory } from "../home.ts";
import { freePath, index } from "./files.ts";
import { memoryLine } from "./line.ts";

/** A failure that is likely to happen again. */
export interface Incident {
  title: string;
  service: string;
  attempted: string;
  wentWrong: string;
  recovery: string;
  lesson: string;
  blockerPath: string;
}

/** Returns the path of a new file. An incident is never rewritten. */
export function fileIncident(paths: MemoryPaths, incident: Incident, now: Date): Promise<string> {
  const title = memoryLine(incident.title);
  const sections = Object.entries({
    Service: incident.service,
    "What was attempted": incident.attempted,
    "What went wrong": incident.wentWrong,
    "Recovery taken": incident.recovery,
    "Generalizable lesson": incident.lesson,
  }).map(([heading, text]) => `## ${heading}\n\n${memoryLine(text)}\n`);
  const link = `Blocker: [its file](<${incident.blockerPath.replace(/[<>\r\n]/g, encodeURIComponent)}>)\n`;
  return withMemory(paths, async () => {
    const path = freePath(paths.incidents, `${filePrefix(now)}-${slugify(title) || "incident"}`);
    await save(path, [`# Incident: ${title}\n`, link, ...sections].join("\n"));
    await index(paths, "Incidents", path, incident.title);
    return path;
  });
}

/** Appends what holds for a tool across playbooks, once, and returns the file's path. */
export function noteTool(paths: MemoryPaths, tool: string, note: string, now: Date): Promise<string> {
  const [name, line] = [memoryLine(tool), memoryLine(note)];
  const path = join(paths.tools, `${slugify(name) || "tools"}.md`);
  return withMemory(paths, async () => {
    const text = readOptional(path) ?? `# ${name}\n\n`;
    if (!text.includes(line)) await save(path, `${text.replace(/(?<!\n)$/, "\n")}- ${timestamp(now)} — ${line}\n`);
    await index(paths, "Tools", path, `Notes on ${tool}`);
    return path;
  });
}
