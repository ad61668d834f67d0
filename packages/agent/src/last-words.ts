import { oneLine, redactSecrets } from "@blocker/schema";
import type { ProcessResult } from "./run-process.ts";

const LAST_WORDS = 300;

/** The end of a program's output, on one line and without secrets. */
export function lastWords(output: string): string {
  const text = oneLine(redactSecrets(output));
  return text.length > LAST_WORDS ? `…${text.slice(-LAST_WORDS)}` : text;
}

/** How a program failed, in a sentence. */
export function describeExit(name: string, { code, stdout, stderr }: ProcessResult): string {
  const said = lastWords(stderr.trim() || stdout);
  return `${name} ${code === null ? "was killed" : `exited with ${code}`}${said ? `: ${said}` : "."}`;
}
