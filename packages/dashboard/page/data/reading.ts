import type { Status } from "@blocker/render";

export interface Fault {
  message: string;
  /** The command that cures it. */
  command?: string;
}

export type Reading = { status: Status } | { fault: Fault };
