import { homedir } from "node:os";
import { basename, isAbsolute, join, resolve } from "node:path";
import { unseenCauses } from "@blocker/markdown";
import { BlockerError, messageOf, oneLine, type Project, type Workstream } from "@blocker/schema";
import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Pair,
  parseDocument,
  type SchemaOptions,
  type YAMLMap,
  type YAMLSeq,
} from "yaml";

export interface ParsedRegistry {
  projects: Project[];
  /** What is wrong, each with its line. The entries that can be read are read all the same. */
  faults: string[];
}

export interface RegistryDocument {
  document: Document;
  /** The list of projects, if the file has one. */
  list: YAMLSeq | null;
  /** Faults of the file as a whole, which make it unsafe to edit. */
  faults: string[];
  lineOf(node: unknown): number;
}

const EXAMPLE = 'Write "projects:" and under it one "- path: /absolute/folder" for each project.';

/** With no numbers, so that `007` is read and written back as it was typed. */
const AS_TYPED = { schema: "failsafe", customTags: ["null", "bool"] } satisfies SchemaOptions;

export function openRegistry(text: string): RegistryDocument {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { ...AS_TYPED, lineCounter, prettyErrors: false, logLevel: "error" });
  const faults = document.errors
    .slice(0, 1)
    .map((error) => `Line ${lineCounter.linePos(error.pos[0]).line}: ${error.message}.`);
  const top = document.contents;
  const list = isMap(top) ? projectsPair(top)?.value : top;
  const isBlank = list === null || (isScalar(list) && list.value === null);
  if (!isSeq(list) && !isBlank) faults.push(`It holds no list of projects. ${EXAMPLE}`);
  if (faults.length > 0) faults.push(...unseenCauses(text));
  const lineOf = (node: unknown): number => lineCounter.linePos(isNode(node) ? (node.range?.[0] ?? 0) : 0).line;
  return { document, list: isSeq(list) ? list : null, faults, lineOf };
}

export function projectsPair(top: YAMLMap): Pair | undefined {
  return top.items.find(({ key }) => String(key).toLowerCase() === "projects");
}

export function parseRegistry(text: string): ParsedRegistry {
  const { document, list, faults, lineOf } = openRegistry(text);
  const projects: Project[] = [];
  for (const node of list?.items ?? []) {
    try {
      const entry = isNode(node) ? node.toJS(document) : null;
      if (entry !== null) projects.push(projectOf(entry));
    } catch (error) {
      faults.push(`Line ${lineOf(node)}: ${messageOf(error)}`);
    }
  }
  return { projects, faults };
}

export function projectOf(entry: unknown): Project {
  const fields = typeof entry === "string" ? { path: entry } : fieldsOf(entry);
  const path = absolutePath(fields.path);
  return {
    name: oneLine(String(fields.name ?? "")) || oneLine(basename(path)),
    path,
    workstreams: listOf(fields.workstreams).map(workstreamOf),
    checkouts: listOf(fields.checkouts).map(absolutePath),
    include: listOf(fields.include).map(String),
    exclude: listOf(fields.exclude).map(String),
    share: /^(true|yes|on)$/i.test(String(fields.share)),
  };
}

function workstreamOf(entry: unknown): Workstream {
  const { name, roots } = fieldsOf(entry);
  if (name === undefined || name === null) throw new BlockerError("invalid_file", "A workstream has no name.");
  return { name: oneLine(String(name)), roots: listOf(roots).map(absolutePath) };
}

function absolutePath(value: unknown): string {
  if (typeof value !== "string") throw new BlockerError("invalid_file", `An entry has no path. ${EXAMPLE}`);
  const path = /^~($|[/\\])/.test(value) ? join(homedir(), value.slice(1)) : value;
  if (!isAbsolute(path)) throw new BlockerError("invalid_file", `"${value}" is not an absolute path.`);
  return resolve(path);
}

function fieldsOf(entry: unknown): Record<string, unknown> {
  return Object.fromEntries(Object.entries(entry ?? {}).map(([key, value]) => [key.toLowerCase(), value]));
}

function listOf(value: unknown): unknown[] {
  return [value].flat().filter((item) => item !== null && item !== undefined);
}
