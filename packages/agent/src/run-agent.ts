import { BlockerError } from "@blocker/schema";
import * as z from "zod/mini";
import en from "zod/v4/locales/en.js";
import { launchClaude } from "./claude.ts";
import { launchCodex } from "./codex.ts";
import { launchCommand } from "./command.ts";
import { lastWords } from "./last-words.ts";
import { mask } from "./mask.ts";
import { runProcess } from "./run-process.ts";
import type { AgentRun } from "./types.ts";

/**
 * Runs one headless agent, and returns its answer once that fits the schema.
 * Failure, nonsense and a time-out reject with a `BlockerError`; an abort rejects with its own reason.
 *
 * @example
 * const schema = z.object({ risky: z.boolean() });
 * const { risky } = await runAgent({ agent: "claude", brief, schema, cwd: "/code/shop", timeoutMs: 60_000 });
 */
export async function runAgent<T>(run: AgentRun<T>): Promise<T> {
  const { agent, brief, schema, cwd, timeoutMs, signal, secrets = [], env = process.env } = run;
  // Claude refuses a schema that declares the 2020 draft.
  const jsonSchema = JSON.stringify(z.toJSONSchema(schema, { target: "draft-7" }));
  const launcher = agent === "claude" ? launchClaude : agent === "codex" ? launchCodex : launchCommand;
  const launch = launcher(run, jsonSchema);
  try {
    const input = `${mask(brief, secrets).trimEnd()}\n\nAnswer with one JSON object that fits this schema, and nothing else:\n${jsonSchema}\n`;
    const result = await runProcess(launch.argv, {
      cwd,
      timeoutMs,
      signal,
      secrets,
      input,
      env: { ...env, ...launch.env },
    });
    return validated(schema, launch.answerOf(result));
  } finally {
    launch.cleanUp?.();
  }
}

function validated<T>(schema: z.core.$ZodType<T>, answer: unknown): T {
  const parsed = z.safeParse(schema, answer, { error: en().localeError });
  if (parsed.success) return parsed.data;
  const faults = parsed.error.issues.map(({ path, message }) => `${path.join(".") || "answer"}: ${message}`);
  throw new BlockerError("failed", `The agent's answer has the wrong shape. ${lastWords(faults.join("; "))}`);
}
