import { join } from "node:path";
import type { Catalog } from "@blocker/catalog";
import { text } from "@blocker/render";
import {
  DAY_MS,
  HOUR_MS,
  isRecord,
  messageOf,
  type Problem,
  problemAt,
  type RepairNote,
  timestamp,
} from "@blocker/schema";
import type { HomePaths } from "@blocker/store";
import { type Action, excerpt, type Finding, stepMark } from "@blocker/watchdog";
import { readMap, saveJson } from "../files.ts";
import { addToGuide, openGuide } from "../guide.ts";
import type { PatrolOptions } from "../types.ts";
import type { Done } from "./hands.ts";

/** How long a repair has to clear its finding. */
const TIME_TO_WORK_MS = HOUR_MS / 2;
const REMEMBERED_MS = 90 * DAY_MS;
const WORST_FIRST: RepairNote["outcome"][] = ["failed", "ineffective", "repaired", "skipped"];

export const NOT_ASKED = "Recorded only: --repair carries it out.";

type Attempt = Done & { at: number };

function isAttempt(value: unknown): value is Attempt {
  return isRecord(value) && typeof value.at === "number" && typeof value.detail === "string";
}

/** Takes each step once, and learns from those that did not work. */
export class Repairer {
  readonly problems: Problem[] = [];
  readonly #catalog: Catalog;
  readonly #options: PatrolOptions;
  readonly #now: number;
  readonly #paths: HomePaths;
  readonly #file: string;
  #guide = "";
  #attempts = new Map<string, Attempt>();

  constructor(catalog: Catalog, options: PatrolOptions, now: number) {
    this.#catalog = catalog;
    this.#options = options;
    this.#now = now;
    this.#paths = catalog.context.store.paths;
    this.#file = join(this.#paths.patrol, "repairs.json");
  }

  /** Without what it remembers it could repeat itself, so it then takes no step. */
  async open(): Promise<void> {
    let path = this.#paths.stallGuide;
    try {
      this.#guide = await openGuide(this.#paths);
      path = this.#file;
      this.#attempts = new Map([...readMap(path, isAttempt)].filter(([, { at }]) => this.#now - at < REMEMBERED_MS));
    } catch (error) {
      this.problems.push(problemAt(path, error));
    }
  }

  /** `obstacle` says why no step can be taken in this source now. */
  async repair(finding: Finding, path: string, obstacle: string | null): Promise<RepairNote> {
    const notes: RepairNote[] = [];
    for (const action of finding.actions) notes.push(await this.#step(finding, action, path, obstacle));
    const outcome = WORST_FIRST.find((one) => notes.some((note) => note.outcome === one));
    if (outcome) return { outcome, detail: excerpt([...new Set(notes.map(({ detail }) => detail))].join(" "), 600) };
    return {
      outcome: "skipped",
      detail: finding.needs_owner ? "Only a person can do this." : "It is to be watched; no step would help yet.",
    };
  }

  async #step(finding: Finding, action: Action, path: string, obstacle: string | null): Promise<RepairNote> {
    const mark = stepMark(finding.source_id, action.id);
    const ineffective = {
      outcome: "ineffective" as const,
      detail: `It tried ${action.summary}, which did not clear this and is not repeated.`,
    };
    if (this.#guide.includes(mark)) return ineffective;
    const earlier = this.#attempts.get(mark);
    // A successor is not meant to end an outage.
    if (earlier && !earlier.fault && finding.class !== "cannot-run" && this.#now - earlier.at > TIME_TO_WORK_MS) {
      const lesson = `On ${timestamp(earlier.at).slice(0, 10)}, ${action.summary} did not clear ${finding.subject}.`;
      await addToGuide(this.#paths, finding.class, `- ${text(lesson)} ${mark}`);
      await this.#remember(mark, null);
      return ineffective;
    }
    if (earlier) return { outcome: earlier.fault ? "failed" : "repaired", detail: earlier.detail };
    if (!this.#options.repair) return { outcome: "skipped", detail: NOT_ASKED };
    const reason = obstacle ?? (this.problems.length > 0 && "The record of earlier repairs is unreadable.");
    return reason ? { outcome: "skipped", detail: reason } : this.#take(mark, action, path);
  }

  async #take(mark: string, action: Action, path: string): Promise<RepairNote> {
    this.#options.signal?.throwIfAborted();
    // Most cycles take no step, and need no way to run a program.
    const { takeStep } = await import("./steps.ts");
    // Written first: Tightbeam does not tell a repeated wake from a new one, so a crash must not lead to a second.
    await this.#remember(mark, { fault: true, detail: `The patrol was cut off during ${action.summary}.` });
    let done: Done;
    try {
      done = await takeStep(action, { catalog: this.#catalog, path, as: this.#options.as });
    } catch (error) {
      await this.#remember(mark, null);
      return { outcome: "failed", detail: messageOf(error) };
    }
    await this.#remember(mark, done);
    return { outcome: done.fault ? "failed" : "repaired", detail: done.detail };
  }

  #remember(mark: string, done: Done | null): Promise<void> {
    if (done) this.#attempts.set(mark, { ...done, at: this.#now });
    else this.#attempts.delete(mark);
    return saveJson(this.#file, [...this.#attempts]);
  }
}
