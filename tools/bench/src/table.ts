import { groupBy } from "@blocker/schema";
import { markdownTable } from "markdown-table";
import { isSameWork, limitsOf, multipleOf } from "./limits.ts";
import type { Result } from "./run.ts";

const HEADINGS = ["Operation", "Input", "Through", "ms", "× node", "Limit", "Backlog.md", "Peak MB", "Limit", "Over"];
const ALIGN = [..."lllrrrrrrl"];

/** One Markdown table for each size, aligned so that it also reads well in a terminal. */
export function tablesOf(results: Result[]): string {
  const bySize = groupBy(
    results.toSorted((a, b) => a.size - b.size),
    ({ size }) => size.toLocaleString("en"),
  );
  const tables = [...bySize].map(([size, group]) => {
    const rows = group.flatMap((result) => (isBesideOurs(result, group) ? [] : [rowOf(result, group, results)]));
    return `### ${size} blockers\n\n${markdownTable([HEADINGS, ...rows], { align: ALIGN })}`;
  });
  return tables.join("\n\n");
}

function isBesideOurs(result: Result, group: Result[]): boolean {
  return result.via === "peer" && group.some((other) => other.via === "cli" && isSameWork(other, result));
}

function rowOf(result: Result, group: Result[], all: Result[]): string[] {
  const { operation, input, via, ms, peakMb } = result;
  const multiple = multipleOf(result);
  const limits = via === "peer" ? {} : limitsOf(result, all);
  const peer = via === "cli" ? group.find((other) => other.via === "peer" && isSameWork(other, result)) : undefined;
  const over = [
    multiple > (limits.multiple ?? Infinity) && "time",
    (peakMb ?? 0) > (limits.peakMb ?? Infinity) && "memory",
  ];
  const figures = [ms, multiple, limits.multiple, peer && multipleOf(peer), peakMb, limits.peakMb];
  return [operation.name, input.name, via, ...figures.map(figure), over.filter(Boolean).join(", ")];
}

function figure(value: number | undefined): string {
  if (value === undefined) return "";
  return value.toLocaleString("en", { maximumFractionDigits: value < 10 ? 2 : Number(value < 30) });
}
