import type { Result } from "./run.ts";

const EVERYDAY_MEMORY_MB = 150;
const REFERENCE_SIZE = 10_000;
/** How much more time and memory ten times the reference size may take. */
const GROWTH = 15;

export function multipleOf({ ms, baselineMs }: Result): number {
  return ms / baselineMs;
}

export function isSameWork(a: Result, b: Result): boolean {
  return a.operation.name === b.operation.name && a.input === b.input;
}

/** The most time and memory that a result may take, where there is a limit. */
export function limitsOf(result: Result, all: Result[]): { multiple?: number; peakMb?: number } {
  const { operation, via, input, size } = result;
  const reference = all.find(
    (other) => isSameWork(other, result) && other.via === via && other.size === REFERENCE_SIZE,
  );
  if (reference && size === 10 * REFERENCE_SIZE) {
    return { multiple: GROWTH * multipleOf(reference), peakMb: reference.peakMb && GROWTH * reference.peakMb };
  }
  const multiple =
    operation.limitMs && size === REFERENCE_SIZE ? operation.limitMs / result.baselineMs : operation.via[via]?.[size];
  return {
    multiple: multiple && multiple * (input.allowance ?? 1),
    peakMb:
      via === "cli" && size === (input.size ?? REFERENCE_SIZE) ? (operation.memoryMb ?? EVERYDAY_MEMORY_MB) : undefined,
  };
}
