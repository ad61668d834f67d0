import { BlockerError } from "@blocker/schema";
import type { DatabaseSyncInstance } from "@photostructure/sqlite";

/** Each field of a row, with the SQL that gives it. */
export type Fields = Record<string, string>;

/** Queries that tolerate the tables and columns which differ between Tightbeam's builds. */
export class Tables {
  readonly #database: DatabaseSyncInstance;
  readonly #names: Set<string>;

  constructor(database: DatabaseSyncInstance) {
    this.#database = database;
    const tables = database.prepare("SELECT name FROM sqlite_master WHERE type IN ('table', 'view')").all();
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
    const found = this.#database.prepare("SELECT 1 FROM pragma_table_info(?) WHERE name = ?").get(table, name);
    return found ? name : "NULL";
  }

  /** No rows when the build lacks the table. `rest` follows the table's name. */
  select<Row>(table: string, fields: Fields, rest = "", ...values: string[]): Row[] {
    if (!this.has(table)) return [];
    // One JSON text crosses from SQLite faster than as many rows.
    const pairs = Object.entries(fields).map(([name, sql]) => `'${name}', ${sql}`);
    const sql = `SELECT json_group_array(json_object(${pairs.join(", ")})) AS rows FROM ${table} ${rest}`;
    return JSON.parse(this.#database.prepare(sql).get(...values).rows);
  }
}

/** SQL for a JSON boolean. */
export function flag(condition: string): string {
  return `json(iif(${condition}, 'true', 'false'))`;
}
