import { BlockerError } from "@blocker/schema";
import { describeExit, lastWords } from "./last-words.ts";
import type { ProcessResult } from "./run-process.ts";

/** The JSON object that is the whole output or, after progress lines, its last line. */
export function objectIn(output: string): Record<string, unknown> | undefined {
  const text = output.trim();
  return parseObject(text) ?? parseObject(text.slice(text.lastIndexOf("\n") + 1));
}

export function jsonAnswer(name: string, result: ProcessResult): unknown {
  if (result.code !== 0) throw new BlockerError("failed", describeExit(name, result));
  const answer = objectIn(result.stdout);
  if (answer) return answer;
  throw new BlockerError(
    "failed",
    `${name} printed no JSON object: ${lastWords(result.stdout) || "it printed nothing."}`,
    "An agent reads its brief on stdin, and prints one JSON object on stdout.",
  );
}

function parseObject(text: string): Record<string, unknown> | undefined {
  try {
    return text.startsWith("{") ? JSON.parse(text) : undefined;
  } catch {
    return undefined;
  }
}
