import { sep } from "node:path";
import { type Blocker, type BlockerSummary, type Category, isInside, type Status, slugOf } from "@blocker/schema";
import { type CachedFile, type Head, unpackRecord } from "./cache/shard.ts";

/** Where a blockers folder lies, and whose it is. */
export interface Place {
  folder: string;
  project: string;
  projectPath: string;
}

/** One blocker file as it was last read. Its summary is at hand, and the rest is decoded when asked for. */
export class StoredBlocker implements BlockerSummary {
  readonly id: string;
  readonly status: Status;
  readonly priority: number;
  readonly category: Category;
  readonly created_at: string | null;
  readonly workstream: string | null;
  readonly depends_on_blockers: string[];
  readonly possible_recurrence_of: string | null;
  readonly recurrence_confidence: number | null;
  readonly returned_to_agents: boolean;
  readonly resolved_at: string | null;
  readonly place: Place;
  readonly file: CachedFile;
  #slug: string | undefined;
  #shared: Blocker | undefined;

  constructor(place: Place, file: CachedFile, head: Head) {
    this.id = head[0];
    this.status = head[1];
    this.priority = head[2];
    this.category = head[3];
    this.created_at = head[4];
    this.workstream = head[5];
    this.depends_on_blockers = head[6];
    this.possible_recurrence_of = head[7];
    this.recurrence_confidence = head[8];
    this.returned_to_agents = head[9] === 1;
    this.resolved_at = head[10];
    this.place = place;
    this.file = file;
  }

  get path(): string {
    return this.place.folder + sep + this.file.name;
  }

  get project(): string {
    return this.place.project;
  }

  get project_path(): string {
    return this.place.projectPath;
  }

  get slug(): string {
    this.#slug ??= slugOf(this.id);
    return this.#slug;
  }

  /** The whole blocker, decoded once and frozen, for those who only look. */
  peek(): Readonly<Blocker> {
    this.#shared ??= Object.freeze(this.read());
    return this.#shared;
  }

  /** A new copy of the whole blocker. Where its file lies wins over the place written in it. */
  read(): Blocker {
    const blocker = unpackRecord(this.file);
    if (blocker.project_path && blocker.project_path !== this.project_path) followMove(blocker, this.project_path);
    blocker.project = this.project;
    blocker.project_path = this.project_path;
    blocker.path = this.path;
    return blocker;
  }
}

/** Points the paths into a project at where it now is, after it was moved or cloned. */
function followMove(blocker: Blocker, to: string): void {
  const from = blocker.project_path;
  const moved = (path: string | null): string | null =>
    path && isInside(from, path) ? to + path.slice(from.length) : path;
  blocker.source_artifact_path = moved(blocker.source_artifact_path);
  blocker.handoff_target_project_path = moved(blocker.handoff_target_project_path);
  for (const target of blocker.handoff_targets) target.project_path = moved(target.project_path);
}
