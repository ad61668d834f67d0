/** A cache of one JSON value per file. */
export interface Memo {
  /** The stored value while the file at `path` is unchanged, else what `compute` gives. What throws is not stored. */
  get<T>(path: string, compute: () => T | Promise<T>): Promise<T>;
  /** The value stored under `name` while `input`, a JSON value, is the same. */
  of?<T>(name: string, input: unknown, compute: () => T | Promise<T>): Promise<T>;
}

export const NO_MEMO: Memo = { get: async (_path, compute) => compute() };
