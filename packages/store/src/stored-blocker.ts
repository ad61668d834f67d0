import { sep } from "node:path";
import {
  type Blocker,
  type BlockerSummary,
  CATEGORIES,
  type Category,
  isInside,
  STATUSES,
  type Status,
  slugOf,
} from "@blocker/schema";
import { unpackRecord } from "./cache/record.ts";
import { FACTS, RECORD_END, RECORD_START, SLUG_SUM, type Table } from "./cache/table.ts";
import { FolderFile } from "./folder-file.ts";

const NO_EDGES: string[] = [];

/** Where a blockers folder lies, and whose it is. */
export interface Place {
  folder: string;
  project: string;
  projectPath: string;
}

/** One blocker file as it was last read. Its summary is at hand, and the rest is decoded when asked for. */
export class StoredBlocker extends FolderFile implements BlockerSummary {
  declare readonly place: Place;
  declare readonly id: string;
  declare readonly status: Status;
  declare readonly priority: number;
  declare readonly category: Category;
  declare readonly created_at: string | null;
  declare readonly depends_on_blockers: string[];
  declare readonly possible_recurrence_of: string | null;
  declare private knownSlug: string | null;
  declare private shared: Blocker | null;

  constructor(place: Place, table: Table, row: number) {
    super(table, row);
    const { columns } = table;
    this.place = place;
    this.id = columns.id[row] as string;
    this.status = STATUSES[columns.status[row] as number] as Status;
    this.priority = columns.priority[row] as number;
    this.category = CATEGORIES[columns.category[row] as number] as Category;
    this.created_at = columns.created_at[row] ?? null;
    this.depends_on_blockers = columns.depends_on_blockers[row] ?? NO_EDGES;
    this.possible_recurrence_of = columns.possible_recurrence_of[row] ?? null;
    this.knownSlug = null;
    this.shared = null;
  }

  get resolved_at(): string | null {
    return this.table.columns.resolved_at[this.row] ?? null;
  }

  get workstream(): string | null {
    return this.table.columns.workstream[this.row] ?? null;
  }

  get recurrence_confidence(): number | null {
    return this.table.columns.recurrence_confidence[this.row] ?? null;
  }

  get returned_to_agents(): boolean {
    return this.table.columns.returned_to_agents[this.row] === 1;
  }

  get unresolvable_reason(): string | null {
    return this.table.columns.unresolvable_reason[this.row] ?? null;
  }

  /** When its claim runs out, if it is held, in milliseconds since 1970. */
  get leaseEnd(): number {
    return this.table.columns.lease_end[this.row] as number;
  }

  get path(): string {
    return this.place.folder + sep + this.name;
  }

  get project(): string {
    return this.place.project;
  }

  get project_path(): string {
    return this.place.projectPath;
  }

  get slug(): string {
    this.knownSlug ??= slugOf(this.id);
    return this.knownSlug;
  }

  /** The same for equal slugs, and many times quicker to compare. */
  get slugSum(): number {
    return (this.table.facts[this.row * FACTS + SLUG_SUM] as number) | 0;
  }

  /** The whole blocker, decoded once and frozen, for those who only look. */
  peek(): Readonly<Blocker> {
    this.shared ??= Object.freeze(this.read());
    return this.shared;
  }

  /** A new copy of the whole blocker. Where its file lies wins over the place written in it. */
  read(): Blocker {
    const { facts, records } = this.table;
    const json = records.toString("utf8", facts[this.row * FACTS + RECORD_START], facts[this.row * FACTS + RECORD_END]);
    const blocker = unpackRecord(json, this.project_path);
    if (blocker.project_path && blocker.project_path !== this.project_path) followMove(blocker, this.project_path);
    blocker.id = this.id;
    blocker.status = this.status;
    blocker.priority = this.priority;
    blocker.category = this.category;
    blocker.created_at = this.created_at;
    blocker.possible_recurrence_of = this.possible_recurrence_of;
    blocker.depends_on_blockers = this.depends_on_blockers.slice();
    blocker.unresolvable_reason = this.unresolvable_reason;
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
