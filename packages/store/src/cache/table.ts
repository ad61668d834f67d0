import type { Bytes } from "./unread-bytes.ts";

/**
 * What is known of the files in one folder, a column for each field. Every command loads this for every
 * blocker, and flat lists load several times faster than an object for each.
 */
export interface Table {
  columns: Columns;
  /** `FACTS` numbers for each file. */
  facts: Float64Array;
  /** The blockers' packed records, where their facts say. */
  records: Bytes;
  /** A stamp has changed since the table was saved. */
  restamped: boolean;
}

export interface Columns {
  /** Empty where the name follows from the ID. */
  name: string[];
  /** Empty for a file that is no blocker, or cannot be read. */
  id: string[];
  problem: (string | null)[];
  /** The place in `STATUSES`. */
  status: number[];
  priority: number[];
  /** The place in `CATEGORIES`. */
  category: number[];
  created_at: (string | null)[];
  resolved_at: (string | null)[];
  workstream: (string | null)[];
  depends_on_blockers: (string[] | null)[];
  possible_recurrence_of: (string | null)[];
  recurrence_confidence: (number | null)[];
  returned_to_agents: number[];
  unresolvable_reason: (string | null)[];
  /** Zero unless it is held. */
  lease_end: number[];
}

/** A file's facts start with its stamp, which is all zeros when it has none. */
export const CHECKSUM = 4;
export const SLUG_SUM = 5;
export const RECORD_START = 6;
export const RECORD_END = 7;
export const FACTS = 8;

export function columnsOf<Row>(rows: readonly Row[], cell: (row: Row, column: keyof Columns) => unknown): Columns {
  const columns = {} as Record<keyof Columns, unknown[]>;
  for (const column of COLUMNS) columns[column] = rows.map((row) => cell(row, column));
  return columns as Columns;
}

const COLUMNS = [
  "name",
  "id",
  "problem",
  "status",
  "priority",
  "category",
  "created_at",
  "resolved_at",
  "workstream",
  "depends_on_blockers",
  "possible_recurrence_of",
  "recurrence_confidence",
  "returned_to_agents",
  "unresolvable_reason",
  "lease_end",
] as const satisfies (keyof Columns)[];
