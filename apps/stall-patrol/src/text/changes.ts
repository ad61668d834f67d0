import type { PatrolResult } from "../types.ts";

/** One line for each thing that changed in a cycle; empty when nothing did. */
export function changesText({ ran_at, findings, found, notified, cleared, problems }: PatrolResult): string {
  const fresh = new Set([...found, ...notified]);
  return [
    ...findings
      .filter(({ key }) => fresh.has(key))
      .map(
        (one) => `${one.class} ${one.subject}: ${one.evidence} ${one.outcome === "skipped" ? one.repair : one.detail}`,
      ),
    ...cleared.map((key) => `cleared ${key}`),
    ...problems.map(({ path, message }) => `problem ${path}: ${message}`),
  ]
    .map((line) => `${ran_at} ${line}`)
    .join("\n");
}
