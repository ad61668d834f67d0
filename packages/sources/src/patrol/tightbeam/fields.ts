/** A field that is not plain text: the SQL that gives it, and whether it must be a time. */
export interface Typed {
  sql: string;
  isTime?: boolean;
}

/** Each field of a row. SQLite lets any column hold any type, so bare SQL is made text, or null. */
export type Fields = Record<string, string | Typed>;

/** Text that is never null. */
export function text(sql: string): string {
  return `coalesce(${sql}, '')`;
}

export function flag(condition: string): Typed {
  return { sql: `json(iif(${condition}, 'true', 'false'))` };
}

export function count(sql: string): Typed {
  return { sql: `CAST(coalesce(${sql}, 0) AS INTEGER)` };
}

/** A time that every row has. One that is missing is long ago. */
export function time(sql: string): Typed {
  return maybeTime(`coalesce(${sql}, 0)`);
}

export function maybeTime(sql: string): Typed {
  return { sql, isTime: true };
}
