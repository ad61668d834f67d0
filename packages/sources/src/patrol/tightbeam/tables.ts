import { BlockerError } from "@blocker/schema";
import type { DatabaseSyncInstance } from "@photostructure/sqlite";
import type { Fields } from "./fields.ts";

/** The year 9999 ends, and with it the dates that can be written. */
const LATEST_MS = Date.UTC(10_000, 0) - 1;

/** Queries that tolerate the tables and columns which differ between Tightbeam's builds. */
export class Tables {
  readonly #database: DatabaseSyncInstance;
  readonly #names: Set<string>;

  constructor(database: DatabaseSyncInstance) {
    this.#database = database;
    const tables = this.#all<{ name: string }>("SELECT name FROM sqlite_master WHERE type IN ('table', 'view')");
    this.#names = new Set(tables.map(({ name }) => name));
  }

  has(table: string): boolean {
    return this.#names.has(table);
  }

  require(...tables: string[]): void {
    const missing = tables.filter((table) => !this.has(table));
    if (missing.length === 0) return;
    throw new BlockerError(
      "invalid_file",
      `It is not a Tightbeam database: it has no table ${missing.join(", ")}.`,
      "Give the path of state.db.",
    );
  }

  /** A column's name, or NULL in a build that lacks it. */
  column(table: string, name: string): string {
    return this.#all("SELECT 1 FROM pragma_table_info(?) WHERE name = ?", table, name).length > 0 ? name : "NULL";
  }

  /** No rows when the build lacks the table. `rest` follows the table's name. */
  select<Row>(table: string, fields: Fields, rest = "", ...values: string[]): Row[] {
    if (!this.has(table)) return [];
    // One JSON text crosses from SQLite faster than as many rows.
    const pairs = Object.entries(fields).map(
      ([name, field]) => `'${name}', ${typeof field === "string" ? `CAST(${field} AS TEXT)` : field.sql}`,
    );
    const sql = `SELECT json_group_array(json_object(${pairs.join(", ")})) AS rows FROM ${table} ${rest}`;
    const rows = JSON.parse(this.#all<{ rows: string }>(sql, ...values)[0]?.rows ?? "[]");
    requireTimes(table, fields, rows);
    return rows;
  }

  /** Never `get`, which stops at the first row and so keeps its read open. */
  #all<Row>(sql: string, ...values: string[]): Row[] {
    return this.#database.prepare(sql).all(...values);
  }
}

/** Leaving such a row out could make a stall of lawful work, and a repair would follow. */
function requireTimes(table: string, fields: Fields, rows: readonly Record<string, unknown>[]): void {
  const isTime = (value: unknown): boolean =>
    value === null || (typeof value === "number" && value >= 0 && value <= LATEST_MS);
  for (const [name, field] of Object.entries(fields)) {
    if (typeof field === "string" || !field.isTime || rows.every((row) => isTime(row[name]))) continue;
    throw new BlockerError("invalid_file", `Its table ${table} has a time that is not in milliseconds since 1970.`);
  }
}
