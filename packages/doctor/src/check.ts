import type { Problem } from "@blocker/schema";

export type CheckName = "registry" | "files" | "journal" | "sources" | "hooks" | "patrol" | "notices";

export interface Fault {
  /** A `warning` is something that is not in use yet, or is behind; an `error` is broken. */
  level: "warning" | "error";
  path: string;
  message: string;
  fix: string;
}

export interface Check {
  name: CheckName;
  status: "ok" | Fault["level"];
  summary: string;
  faults: Fault[];
}

export type Findings = Pick<Check, "summary" | "faults">;

export function checkOf(name: CheckName, { summary, faults }: Findings): Check {
  const status = faults.some(({ level }) => level === "error") ? "error" : faults.length > 0 ? "warning" : "ok";
  return { name, status, summary, faults };
}

/** Problems that have the same fix. */
export function errors(problems: readonly Problem[], fix: string): Fault[] {
  return problems.map((problem) => ({ level: "error", ...problem, fix }));
}
