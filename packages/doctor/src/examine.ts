import { type CatalogOptions, contextOf, readView } from "@blocker/catalog";
import { BlockerError, messageOf } from "@blocker/schema";
import { checkFiles, checkJournal, checkRegistry, checkSources, type Rehearsal } from "./catalog-checks.ts";
import { type Check, type CheckName, checkOf, errors, type Findings } from "./check.ts";
import { checkHooks } from "./hooks-check.ts";
import { checkNotices } from "./notices-check.ts";
import { checkPatrol } from "./patrol-check.ts";

export interface ExamineOptions extends Omit<CatalogOptions, "readOnly" | "watch"> {
  /** Reads every source as a scan would, and writes nothing. */
  rehearseScan(): Promise<Rehearsal>;
}

export interface Examination {
  /** No check found an error. */
  ok: boolean;
  checks: Check[];
}

/** Runs every check and writes nothing, not even the cache. One that cannot be run is an error, and stops no other. */
export async function examine({ rehearseScan, ...options }: ExamineOptions): Promise<Examination> {
  const context = contextOf({ ...options, readOnly: true });
  const { paths } = context.store;
  const view = await readView(context).catch((error) => failure(paths.registry, error));
  if ("faults" in view) return { ok: false, checks: [checkOf("registry", view)] };

  const steps: [CheckName, () => Findings | Promise<Findings>][] = [
    ["registry", () => checkRegistry(paths, view)],
    ["files", () => checkFiles(paths, view)],
    ["journal", () => checkJournal(context)],
    ["sources", async () => checkSources(paths, view, await rehearseScan())],
    ["hooks", () => checkHooks(context, view)],
    ["patrol", () => checkPatrol(context, view)],
    ["notices", () => checkNotices(context)],
  ];
  const checks: Check[] = [];
  for (const [name, step] of steps) {
    try {
      checks.push(checkOf(name, await step()));
    } catch (error) {
      checks.push(checkOf(name, failure(paths.home, error)));
    }
  }
  return { ok: checks.every(({ status }) => status !== "error"), checks };
}

function failure(path: string, error: unknown): Findings {
  const fix = (error instanceof BlockerError && error.hint) || "Remove that cause, and run this again.";
  return { summary: "could not be checked", faults: errors([{ path, message: messageOf(error) }], fix) };
}
