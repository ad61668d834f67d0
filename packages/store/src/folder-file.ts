import type { Stats } from "node:fs";
import { fileNameOf } from "@blocker/schema";
import { isUnchanged, type Stamp } from "./cache/stamp.ts";
import { CHECKSUM, FACTS, type Table } from "./cache/table.ts";

/** A Markdown file in a blockers folder, as it was last read: one row of a table. */
export class FolderFile {
  // Declared only, since defining each field before it is set doubles the time to make 10,000 of these.
  declare readonly table: Table;
  declare readonly row: number;
  declare private knownName: string | null;

  constructor(table: Table, row: number) {
    this.table = table;
    this.row = row;
    this.knownName = null;
  }

  get name(): string {
    const { name, id } = this.table.columns;
    this.knownName ??= name[this.row] || fileNameOf(id[this.row] as string);
    return this.knownName;
  }

  /** Whether its name is other than its ID gives. */
  get hasOwnName(): boolean {
    return this.table.columns.name[this.row] !== "";
  }

  /** Why it cannot be read, if it should be a blocker and is none. */
  get problem(): string | null {
    return this.table.columns.problem[this.row] ?? null;
  }

  get checksum(): number {
    return this.table.facts[this.row * FACTS + CHECKSUM] as number;
  }

  get hasStamp(): boolean {
    return this.table.facts[this.row * FACTS + CHECKSUM - 1] !== 0;
  }

  isAsStamped(stats: Stats): boolean {
    return this.hasStamp && isUnchanged(this.table.facts, stats, this.row * FACTS);
  }

  restamp(stamp: Stamp | null): void {
    this.table.restamped ||= stamp !== null || this.hasStamp;
    this.table.facts.set(stamp ?? [0, 0, 0, 0], this.row * FACTS);
  }
}
