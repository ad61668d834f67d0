import { readdirSync } from "node:fs";
import type { Input } from "./inputs/input.ts";
import type { Via } from "./interfaces/index.ts";
import type { Operation, Suite } from "./suite.ts";

export interface Selection {
  sizes: number[];
  /** Tested on each case's label. */
  only?: RegExp;
  full?: boolean;
  peer: boolean;
}

export interface Case {
  operation: Operation;
  via: Via;
  input: Input;
  size: number;
}

/** Cases that share a world. */
export interface Batch {
  suite: Suite;
  input: Input;
  size: number;
  cases: Case[];
}

export async function loadSuites(): Promise<Suite[]> {
  const folder = new URL("suites/", import.meta.url);
  const files = readdirSync(folder).filter((name) => name.endsWith(".ts"));
  return Promise.all(files.sort().map(async (name) => (await import(new URL(name, folder).href)).default));
}

/** Such as `show cli files`. */
export function labelOf({ operation, via, input }: Case): string {
  return `${operation.name} ${via} ${input.name}`;
}

export function selectBatches(suites: Suite[], { sizes, only, full, peer }: Selection): Batch[] {
  const isWanted = (each: Case): boolean => (peer || each.via !== "peer") && (only?.test(labelOf(each)) ?? true);
  return suites
    .flatMap((suite) => suite.inputs.map((input) => ({ suite, input })))
    .filter(({ input }) => !input.slow || full || only?.source.includes(input.name))
    .flatMap(({ suite, input }) =>
      (input.size ? [input.size] : sizes).map((size) => {
        const cases = suite.operations.flatMap((operation) =>
          (Object.keys(operation.via) as Via[]).map((via) => ({ operation, via, input, size })),
        );
        return { suite, input, size, cases: cases.filter(isWanted) };
      }),
    )
    .filter(({ cases }) => cases.length > 0);
}
