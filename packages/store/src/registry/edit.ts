import { dirname } from "node:path";
import type { Project } from "@blocker/schema";
import { type Document, isMap, isNode, isSeq, type ToStringOptions, YAMLSeq } from "yaml";
import { readOptional } from "../read-file.ts";
import { flushFolder, homeTarget, writeDurably } from "../write-file.ts";
import { openRegistry, projectOf, projectsPair } from "./parse.ts";
import { unreadableRegistry, withRealPaths } from "./read.ts";

const BOM = "\ufeff";
const EDITED_FIELDS = ["name", "workstreams", "checkouts", "share"] as const;

/** Makes the registry list `projects`. Comments, other keys and entries that cannot be read stay. */
export async function saveRegistry(path: string, projects: readonly Project[]): Promise<void> {
  const text = readOptional(path) ?? "";
  const { document, list: found, faults } = openRegistry(text);
  if (faults.length > 0) throw unreadableRegistry(path, faults);
  const list = found ?? addList(document);
  if (list.items.length === 0) list.flow = false;

  const wanted = new Map(projects.map((project) => [project.path, project]));
  const unlisted = new Map(wanted);
  list.items = list.items.flatMap((node) => {
    const before = readEntry(document, node);
    if (!before) return [node];
    const after = wanted.get(before.path);
    if (!after) return [];
    return [unlisted.delete(before.path) ? editEntry(document, node, before, after) : node];
  });
  for (const project of unlisted.values()) {
    const node = document.createNode({ name: project.name, path: project.path });
    list.add(editEntry(document, node, projectOf(node.toJSON()), project));
  }

  const layout = { ...indentOf(text), lineWidth: 0, flowCollectionPadding: false };
  const edited = (text.startsWith(BOM) ? BOM : "") + document.toString(layout);
  const target = homeTarget(path);
  await writeDurably(target, text.includes("\r\n") ? edited.replace(/\r?\n/g, "\r\n") : edited);
  await flushFolder(dirname(target));
}

function addList(document: Document): YAMLSeq {
  const list = new YAMLSeq();
  const pair = isMap(document.contents) ? projectsPair(document.contents) : undefined;
  const blank = pair ? pair.value : document.contents;
  if (isNode(blank)) list.commentBefore = [blank.commentBefore, blank.comment].filter(Boolean).join("\n");
  if (pair) pair.value = list;
  else document.contents = document.createNode({ projects: list });
  return list;
}

/** How the file indents its list of projects, so that adding one moves no other line. */
function indentOf(text: string): Pick<ToStringOptions, "indent" | "indentSeq"> {
  const spaces = /^( *)- /m.exec(text)?.[1]?.length ?? 2;
  return { indent: Math.max(spaces, 2), indentSeq: spaces > 0 };
}

function readEntry(document: Document, node: unknown): Project | null {
  try {
    return withRealPaths(projectOf(isNode(node) ? node.toJS(document) : null));
  } catch {
    return null;
  }
}

function editEntry(document: Document, node: unknown, before: Project, after: Project): unknown {
  const changed = EDITED_FIELDS.filter((field) => JSON.stringify(before[field]) !== JSON.stringify(after[field]));
  if (changed.length === 0) return node;
  const entry = isMap(node) ? node : document.createNode<Record<string, unknown>>({ path: node });
  for (const field of changed) {
    const value = after[field];
    const old = entry.get(field);
    if (value === false || (Array.isArray(value) && value.length === 0)) entry.delete(field);
    else if (Array.isArray(value) && isSeq(old))
      old.items = keepingNodes(document, old, before[field] as unknown[], value);
    else entry.set(field, document.createNode(value));
  }
  return entry;
}

/** The items of a list, reusing the node, and so the comments, of each one that has not changed. */
function keepingNodes(document: Document, list: YAMLSeq, before: unknown[], after: unknown[]): unknown[] {
  const nodes = new Map(before.map((item, index) => [JSON.stringify(item), list.items[index]]));
  return after.map((item) => nodes.get(JSON.stringify(item)) ?? document.createNode(item));
}
