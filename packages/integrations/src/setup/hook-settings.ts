import { BlockerError, shellWord } from "@blocker/schema";
import type { JSONPath } from "jsonc-parser";
import { assignJson, END, removeJson, setJson } from "../edit/json.ts";
import { nodeAt, requireType, valueAt } from "../edit/json-tree.ts";
import type { HookRegistration } from "./agents.ts";
import { entryOf, hookInvocationIn, type Invocation, wordsOf } from "./command-line.ts";

/** Each edit parses the file again. */
const MOST_HANDLERS = 50;

/** One of Blocker's handlers in a settings file. */
export interface Handler {
  event: string;
  path: JSONPath;
  invocation: Invocation;
  /** Its arguments are listed apart from its command. */
  hasArgs: boolean;
  /** Its group has no other handler. */
  isAlone: boolean;
}

export function handlersIn(text: string): Handler[] {
  const hooks = nodeAt(text, ["hooks"]);
  if (hooks) requireType(hooks, "object", ["hooks"]);
  const handlers = Object.entries(valueAt(text, ["hooks"]) ?? {}).flatMap(([event, groups]) =>
    listOf(groups).flatMap((group, groupIndex) =>
      listOf(group?.hooks).flatMap((handler, index, all) => {
        const invocation = hookInvocationIn(handler?.command, handler?.args);
        const path = ["hooks", event, groupIndex, "hooks", index];
        return invocation
          ? { event, path, invocation, hasArgs: Array.isArray(handler?.args), isAlone: all.length === 1 }
          : [];
      }),
    ),
  );
  if (handlers.length <= MOST_HANDLERS) return handlers;
  throw new BlockerError("limit_exceeded", `It runs Blocker's hook more than ${MOST_HANDLERS} times.`);
}

/** A handler that is there already keeps its place and its other settings, and only gets the current command. */
export function withHooks(text: string, hooks: readonly HookRegistration[], invocation: Invocation): string {
  const command = wordsOf(invocation, "hook").map(shellWord).join(" ");
  const present = handlersIn(text);
  const updated = present.reduce(
    (edited, { path, hasArgs }) => assignJson(edited, path, hasArgs ? entryOf(invocation, "hook") : { command }),
    text,
  );
  return hooks
    .filter(({ event }) => !present.some((handler) => handler.event === event))
    .reduce(
      (edited, { event, matcher, timeout }) =>
        setJson(edited, ["hooks", event, END], { matcher, hooks: [{ type: "command", command, timeout }] }),
      updated,
    );
}

export function withoutHooks(text: string): string {
  let rest = text;
  for (let last = handlersIn(rest).at(-1); last; last = handlersIn(rest).at(-1)) {
    rest = removeJson(rest, last.isAlone ? last.path.slice(0, -2) : last.path);
  }
  return rest;
}

function listOf(value: unknown): (Record<string, unknown> | null)[] {
  return Array.isArray(value) ? value : [];
}
