import { parseArgs } from "node:util";
import { contextOf } from "@blocker/catalog";
import { handleHook, readPayload } from "@blocker/integrations";
import { messageOf, oneLine } from "@blocker/schema";

const OPTIONS = { home: { type: "string" }, now: { type: "string" }, json: { type: "boolean" } } as const;

/** `blocker hook`. It exits 0 whatever happens: to an agent, 2 means "stop", and any other code is an error to show. */
export async function runHook(args: string[]): Promise<void> {
  // The agent may have stopped listening.
  const print = (stream: NodeJS.WriteStream, text: string): boolean => stream.on("error", () => {}).write(`${text}\n`);
  let reply = {};
  try {
    const { values } = parseArgs({ args, options: OPTIONS, allowPositionals: true });
    const payload = process.stdin.isTTY ? { hook_event_name: "SessionStart" } : await readPayload(process.stdin);
    const additionalContext = await handleHook(contextOf({ ...values, watch: false }), payload);
    if (additionalContext) reply = { hookSpecificOutput: { hookEventName: "SessionStart", additionalContext } };
    if (additionalContext && !values.json) print(process.stdout, additionalContext);
  } catch (error) {
    print(process.stderr, `warning: blocker hook did nothing. ${oneLine(messageOf(error))}`);
  }
  if (args.includes("--json")) print(process.stdout, JSON.stringify(reply));
}
