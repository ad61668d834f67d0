import { basename, resolve } from "node:path";
import type { Work } from "@blocker/blueprint";
import { BlockerError, isInside, MAX_MARKDOWN_BYTES, MEGABYTE, oneLine } from "@blocker/schema";
import { readOptional, realPath } from "@blocker/store";
import { canonicalId, firstSentence, type PlacedItem, parseWorkOrderFile } from "@blocker/triage";
import { naming } from "./files.ts";
import type { CheckRequest } from "./types.ts";

/** The work that a check is about. Files are looked for from `cwd`, then from `root`. */
export function subjectsOf(
  { target, idOnly, text, all }: CheckRequest,
  items: PlacedItem[],
  cwd: string,
  root: string,
): Work[] {
  if ([target !== undefined, text !== undefined, all].filter(Boolean).length !== 1) {
    throw new BlockerError(
      "usage",
      "Say what to check: one ID or file, or --text, or --all.",
      'For example: blocker blueprint check --text "Add an iOS app"',
    );
  }
  if (text !== undefined) return [fromText("text", text)];
  if (target === undefined) return items.filter(({ state }) => state !== "finished");
  const paths = (idOnly ? [] : [cwd, root]).map((folder) => realPath(resolve(folder, target)));
  const inFile = items.filter(({ file }) => paths.includes(resolve(root, file)));
  const item = items.find(({ id }) => id === target) ?? items.find(({ id }) => canonicalId(id) === canonicalId(target));
  if (item || inFile.length > 0) return item ? [item] : inFile;
  for (const path of target.trim() ? paths : []) {
    const content = naming(path, () => readTarget(path, target, root));
    if (content !== null) return [naming(path, () => fromFile(basename(path), content))];
  }
  throw new BlockerError(
    "not_found",
    `No work order, Beads item, Backlog.md task or file is named "${oneLine(target)}".`,
    idOnly ? "To check a description, give it as the text." : "To check a description, give it with --text.",
  );
}

/** A file outside the project may be named outright, but the project's own links do not lead there. */
function readTarget(path: string, target: string, root: string): string | null {
  const written = resolve(root, target);
  if (isInside(root, written) && realPath(written) === path && !isInside(root, path)) {
    throw new BlockerError(
      "invalid_file",
      "A link in the project leads here, outside it.",
      "Give this path itself to check it.",
    );
  }
  return readOptional(path);
}

function fromFile(name: string, content: string): Work {
  const order = parseWorkOrderFile(name, content, { withBrief: true });
  return order?.title ? order : fromText(name, content);
}

function fromText(id: string, text: string): Work {
  if (text.length > MAX_MARKDOWN_BYTES)
    throw new BlockerError(
      "limit_exceeded",
      `The text is larger than the limit of ${MAX_MARKDOWN_BYTES / MEGABYTE} MB.`,
    );
  const [firstLine = ""] = text.trimStart().split("\n", 1);
  const title = firstLine.startsWith("#") ? firstLine.replace(/^#+/, "").trim() : firstSentence(text);
  if (title === "") throw new BlockerError("usage", "There is nothing to check: the text is empty.");
  return { id, title, brief: text };
}
