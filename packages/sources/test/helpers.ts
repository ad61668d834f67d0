import { statSync } from "node:fs";
import { relative } from "node:path";
import type { SourceReading } from "@blocker/schema";
import type { Memo } from "../src/index.ts";

export const NOTE = "# Blockers\n\n- Waiting for the Stripe API key from finance\n";

export const filesOf = ({ findings }: SourceReading) => findings.map(({ file }) => file);
export const idsOf = ({ findings }: SourceReading) => findings.map(({ id }) => id);
export const proofsOf = ({ settled }: SourceReading) => settled.map(({ proof }) => proof);
export const problemsOf = (root: string, { problems }: SourceReading) =>
  problems.map(({ path, message }) => `${relative(root, path)}: ${message}`);

export const jsonl = (...records: object[]) => records.map((record) => `${JSON.stringify(record)}\n`).join("");

/** Stores values as JSON, as a real cache does, and lists the paths that it had to compute. */
export function recordingMemo() {
  const stored = new Map<string, { stamp: string; json: string }>();
  const computed: string[] = [];
  const memo: Memo = {
    async get(path, compute) {
      const { size, ctimeMs } = statSync(path);
      const stamp = `${size} ${ctimeMs}`;
      if (stored.get(path)?.stamp !== stamp) {
        computed.push(path);
        stored.set(path, { stamp, json: JSON.stringify(await compute()) });
      }
      return JSON.parse(stored.get(path)?.json ?? "");
    },
  };
  return { memo, computed, stored };
}
