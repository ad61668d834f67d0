import { statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { BlockerError, isInside, shellWord } from "@blocker/schema";
import type { ItemOptions, PlacedItem, TrackerItem } from "@blocker/triage";
import { readDocument } from "../document.ts";
import { readText, realPathOrNull } from "../files.ts";
import { shareRepository } from "../git/checkout.ts";
import {
  fileIn,
  isPresent,
  makeRoom,
  parseFile,
  type Root,
  reportUnlocated,
  reportUnreadable,
  resolveLinks,
} from "../root.ts";
import { placed, settledEntry } from "./items.ts";

const BEADS = ".beads";
const DEFAULT_EXPORT = "issues.jsonl";
const OLDER_EXPORTS = ["export.jsonl", "beads.jsonl"];

/** Finds the project's export, and hands it to `read`. */
export async function readBeads(root: Root, read = readExport): Promise<void> {
  if (root.isExcluded(BEADS)) return;
  const problemsBefore = root.reading.problems.length;
  try {
    const folder = beadsFolder(root);
    const file = folder && (await findExport(root, folder));
    if (file) await read(root, file);
    else if (folder && root.reading.problems.length > problemsBefore)
      root.reading.unreadable.push(fileIn(root, folder));
  } catch (error) {
    reportUnreadable(root, BEADS, error);
    reportUnlocated(root);
  }
}

/** Every issue in the project's export; null when it has none. */
export async function issuesIn(root: Root, options: ItemOptions): Promise<PlacedItem[] | null> {
  let items: PlacedItem[] | null = null;
  await readBeads(root, async (_, file) => {
    const parse = async (path: string): Promise<{ issues: TrackerItem[]; faults: string[] }> =>
      (await import("../lazy/beads-export.ts")).readIssues(path, options);
    const { issues = [], faults = [] } = (await parseFile(root, file, parse)) ?? {};
    items = issues.map((issue) => placed(issue, file));
    for (const fault of faults) reportUnreadable(root, file, fault);
  });
  return items;
}

/** The real folder that holds the project's issues, after one redirect; null when it has none of its own. */
function beadsFolder(root: Root): string | null {
  const linked = resolveLinks(root, BEADS);
  if (linked === null) return null;
  if (root.otherProjects.has(dirname(linked))) return null;
  const own = checked(root, linked);
  const target = isPresent(root, `${BEADS}/redirect`, own) ? redirectTarget(join(own, "redirect")) : undefined;
  const folder = target ? realPathOrNull(resolve(root.path, target)) : own;
  if (folder === null) {
    throw new BlockerError("not_found", "Its redirect names a folder that does not exist.", "Correct .beads/redirect.");
  }
  return root.otherProjects.has(dirname(folder)) ? null : checked(root, folder);
}

function redirectTarget(path: string): string | undefined {
  const lines = readText(path).split("\n");
  return lines.map((line) => line.trim()).find((line) => line && !line.startsWith("#"));
}

/** Worktrees share the issues of another checkout, but a project may not point us at just any folder. */
function checked(root: Root, folder: string): string {
  const isOwn = isInside(root.path, folder);
  if (!statSync(folder).isDirectory() || !(isOwn || /beads/i.test(basename(folder)))) {
    throw new BlockerError("invalid_file", "Not read: it does not lead to a Beads folder.");
  }
  if (isOwn || shareRepository(root.path, folder)) return folder;
  const hint = `To see those issues, run: blocker scan ${shellWord(dirname(folder))}`;
  throw new BlockerError("invalid_file", "Not read: it leads outside this repository.", hint);
}

async function findExport(root: Root, folder: string): Promise<string | null> {
  const bounds = isInside(root.path, folder) ? root.path : folder;
  const config = fileIn(root, join(folder, "config.yaml"));
  const configured = isPresent(root, config, bounds) ? await parseFile(root, config, exportPathIn) : null;
  const wanted = resolve(folder, configured ?? DEFAULT_EXPORT);
  if (!isInside(bounds, wanted)) {
    reportUnreadable(
      root,
      config,
      "Not followed: `export.path` leads outside the project. Export to a file in .beads.",
    );
    return null;
  }
  const paths = configured ? [wanted] : [wanted, ...OLDER_EXPORTS.map((name) => join(folder, name))];
  const file = paths.map((path) => fileIn(root, path)).find((name) => resolveLinks(root, name) !== null);
  if (file) return isPresent(root, file, bounds) ? file : null;
  if (!isInside(folder, wanted)) root.reading.unreadable.push(fileIn(root, wanted));
  const command = `cd ${shellWord(root.path)} && bd export -o ${shellWord(fileIn(root, wanted))}`;
  reportUnreadable(
    root,
    fileIn(root, folder),
    `Beads has no export here, so its blocked items are unknown. Set \`export.auto: true\` in its config.yaml to keep one current, and run: ${command}`,
  );
  return null;
}

async function exportPathIn(path: string): Promise<string | null> {
  return (await import("../lazy/trackers.ts")).parseBeadsExportPath(readDocument(path));
}

async function readExport(root: Root, file: string): Promise<void> {
  const admit = (blocked: number): void => {
    // A BlockerError would be remembered until the file changes, and there may be room before that.
    if (blocked > root.room && !makeRoom(root, blocked)) throw new Error("There is no room for its blocked items.");
  };
  const summary = await parseFile(root, file, async (path) =>
    (await import("../lazy/beads-export.ts")).summarizeExport(path, admit),
  );
  if (!summary || !makeRoom(root, summary.findings.length)) return;
  for (const finding of summary.findings) root.reading.findings.push({ ...finding, file });
  for (const [id, status, line] of summary.others) {
    root.reading.settled.push(settledEntry("beads", { file, line, id, key: id, status }));
  }
  for (const fault of summary.faults) reportUnreadable(root, file, fault);
}
