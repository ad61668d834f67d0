import type { Turn } from "@blocker/watchdog";
import { type Line, listOf, textOf } from "./lines.ts";

/** How a transcript ends. */
export interface Ending {
  harness: "claude" | "codex";
  session: string;
  cwd: string;
  /** The time of its last real line. */
  at: number;
  state: "finished" | "open" | "question" | "failed";
  /** The question or the error. */
  text?: string;
  loop?: Turn["loop"];
  /** It is a subagent's, and shows only that this session is alive. */
  parent?: string;
}

export interface Call {
  name: string;
  input: string;
  /** Undefined while it is unanswered. */
  result: string | undefined;
}

/** How many of a turn's latest calls are looked at. */
export const CALLS_READ = 16;
const LOOP_CALLS = 4;
/** A loop that has not come round in this many calls has ended. */
const LONGEST_ROUND = 4;

const EDIT = /^(?:Edit|MultiEdit|Write|NotebookEdit|apply_patch)$/;
/** Only a command's first words are copied, since its arguments may be secrets of any shape. */
const COMMAND = /^(?:\{"(?:cmd|command)": ?")?([a-z][a-z-]{0,20}(?: [a-z]{1,12})?)(?=[ "]|$)/;
const WAITING_TOOL = /wait|poll|sleep|monitor|BashOutput|TaskOutput|TaskGet|TaskList|write_stdin/i;
const WAITING_COMMAND = /\b(?:sleep|watch|wait)\b/;

/** The call that is being repeated with one result and no edit between. `calls` are newest first. */
export function loopIn(calls: readonly Call[]): Turn["loop"] {
  const edit = calls.findIndex(({ name, input }) => EDIT.test(name) || input.includes("*** Begin Patch"));
  const answered = (edit < 0 ? calls : calls.slice(0, edit)).filter(({ result }) => result !== undefined);
  const waits = ({ name, input }: Call): boolean => WAITING_TOOL.test(name) || WAITING_COMMAND.test(input);
  // Asking again after a pause is polling.
  if (answered.slice(0, LONGEST_ROUND).some(waits)) return null;
  for (const { name, input, result } of answered.slice(0, LONGEST_ROUND)) {
    const times = answered.filter(
      (call) => call.name === name && call.input === input && call.result === result,
    ).length;
    if (times >= LOOP_CALLS) return { call: `${name} ${COMMAND.exec(input)?.[1] ?? ""}`.trim(), times };
  }
  return null;
}

/** Both tools ask with a list of `questions`. */
export function questionsIn(input: Line | undefined): string {
  return listOf(input?.questions)
    .map(({ question }) => textOf(question))
    .join(" ");
}
