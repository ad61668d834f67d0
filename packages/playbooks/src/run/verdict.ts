import type { Scope } from "@blocker/claims";

export interface CheckContext {
  scope: Scope;
  /** The only hosts that may be reached. */
  hosts: readonly string[];
  env: Record<string, string | undefined>;
  now: Date;
  signal?: AbortSignal;
}

export interface Verdict {
  /** `early` is a date that has not come yet. A check that was `refused` did not run, and proves nothing. */
  state: "passed" | "failed" | "early" | "refused";
  /** What was observed, as a clause. It never holds a variable's value or a file's content. */
  detail: string;
  /** The file that a `file:` check found. */
  evidence?: string;
}

export function verdict(passed: boolean, detail: string): Verdict {
  return { state: passed ? "passed" : "failed", detail };
}
