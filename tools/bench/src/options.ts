import { Command, InvalidArgumentError } from "commander";
import type { RunOptions } from "./run.ts";
import type { Selection } from "./select.ts";

export interface Options extends Selection, RunOptions {
  keep?: boolean;
}

function count(text: string): number {
  if (/^[1-9]\d*$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Give a whole number above 0.");
}

function pattern(text: string): RegExp {
  try {
    return new RegExp(text, "i");
  } catch {
    throw new InvalidArgumentError("Give a regular expression.");
  }
}

export function parseOptions(): Options {
  return new Command("npm run bench --")
    .description("Times Blocker beside `node -e 0`, and prints the tables as Markdown.")
    .option("--seed <n>", "what the inputs are drawn from", count, 1)
    .option("--sizes <n,n>", "numbers of blockers", (text) => text.split(",").map(count), [1000, 10_000])
    .option("--runs <n>", "timed runs of each case", count, 5)
    .option("--only <pattern>", 'cases whose label matches, such as "show cli" or "scan.*chain"', pattern)
    .option("--full", "also the bad shapes and the large repository")
    .option("--peer", "install Backlog.md and time it too", true)
    .option("--no-peer", "leave Backlog.md out")
    .option("--cpu", "compare CPU time, for a busy machine; leaves Backlog.md out")
    .option("--keep", "keep the last scratch home, to profile in")
    .parse()
    .opts();
}
