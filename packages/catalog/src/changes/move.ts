import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { resolve as resolvePath } from "node:path";
import { type Actor, type AttemptOutcome, decide, type Move } from "@blocker/claims";
import { renderDecision } from "@blocker/render";
import { BlockerError, oneLine, parseReasonCode, type RankedBlocker, redactSecrets, timestamp } from "@blocker/schema";
import { appendDurably, readOptional, type StoredBlocker, type Writer } from "@blocker/store";
import type { Context } from "../context.ts";
import { readAround } from "../lookup.ts";
import type { Filter } from "../queries/filter.ts";
import { firstCandidate } from "../queries/list.ts";
import { readView } from "../view.ts";
import { attempt, type Changed, type Committed, commit, replyOf } from "./commit.ts";
import { handOff } from "./hand-off.ts";
import { actorOf, type Credentials, cleanText, leaseMsOf, newAgentName, optionalText, requireOwner } from "./input.ts";

const DECISIONS_HEADING = "# Portfolio decision memory\n\nThe owner's standing answers, one a line.\n\n";

export interface ClaimOptions extends Filter, Omit<Credentials, "token"> {
  /** A duration such as `2h`, or milliseconds. Defaults to a day. */
  lease?: string | number;
}

/** Both are null when no ID was given and there is nothing to take. */
export interface Claimed {
  blocker: RankedBlocker | null;
  token: string | null;
  warnings: string[];
}

export interface AnswerOptions extends Credentials {
  /** Tell the waiting agents no. */
  decline?: boolean;
  /** Give it back to the agents, still open. */
  return?: boolean;
  /** Add it to the portfolio decision memory. */
  remember?: boolean;
}

export async function claim(context: Context, id: string | undefined, options: ClaimOptions): Promise<Claimed> {
  const token = randomBytes(16).toString("hex");
  const move: Move = { kind: "claim", token, leaseMs: leaseMsOf(options.lease) };
  const actor = actorOf(context, { as: options.as, force: options.force }, newAgentName(context.now()));
  return context.store.write(async (writer) => {
    const target =
      id === undefined
        ? firstCandidate(await readView(context), options, context.cwd, writer)
        : (await readAround(context, id, "exact")).blocker;
    if (!target) return { blocker: null, token: null, warnings: [] };
    const { blocker, warnings } = replyOf(await apply(context, writer, target, move, actor));
    return { blocker, token, warnings };
  });
}

export function start(
  context: Context,
  id: string,
  options: Credentials & { playbook?: string | null },
): Promise<Changed> {
  return makeMove(context, id, { kind: "start", playbook: options.playbook }, actorOf(context, options));
}

export function log(
  context: Context,
  id: string,
  lines: readonly string[],
  options: Credentials & { playbook?: string | null },
): Promise<Changed> {
  const move: Move = { kind: "log", lines: lines.map((line) => cleanText(line, "line")), playbook: options.playbook };
  return makeMove(context, id, move, actorOf(context, options));
}

export function note(
  context: Context,
  id: string,
  text: string,
  options: Credentials & { outcome?: AttemptOutcome },
): Promise<Changed> {
  const move: Move = { kind: "note", text: cleanText(text, "note"), outcome: options.outcome };
  return makeMove(context, id, move, actorOf(context, options));
}

export function renew(
  context: Context,
  id: string,
  options: Credentials & Pick<ClaimOptions, "lease">,
): Promise<Changed> {
  return makeMove(context, id, { kind: "renew", leaseMs: leaseMsOf(options.lease) }, actorOf(context, options));
}

export function release(context: Context, id: string, options: Credentials & { note?: string }): Promise<Changed> {
  const move: Move = { kind: "release", note: optionalText(options.note, "note") };
  return makeMove(context, id, move, actorOf(context, options));
}

export function resolve(
  context: Context,
  id: string,
  options: Credentials & { proof: string; evidence?: string },
): Promise<Changed> {
  const evidence = options.evidence ? resolvePath(context.cwd, options.evidence) : null;
  if (evidence && !existsSync(evidence))
    throw new BlockerError(
      "not_found",
      `The evidence ${evidence} does not exist.`,
      "Give a file that backs the proof.",
    );
  const move: Move = { kind: "resolve", proof: cleanText(options.proof, "proof") };
  return makeMove(context, id, move, actorOf(context, options), (committed) => handOff(context, committed, evidence));
}

export function escalate(
  context: Context,
  id: string,
  options: Credentials & { reason: string; detail: string; outcome?: "failed" | "deferred" },
): Promise<Changed> {
  const { reason, detail, outcome } = options;
  const move: Move = {
    kind: "escalate",
    reason: parseReasonCode(reason),
    detail: cleanText(detail, "detail"),
    outcome,
  };
  return makeMove(context, id, move, actorOf(context, options));
}

export function answer(context: Context, id: string, words: string, options: AnswerOptions): Promise<Changed> {
  requireOwner(context, "answer");
  if (options.decline && options.return) throw new BlockerError("usage", "Give --decline or --return, not both.");
  const text = cleanText(words, "answer");
  if (text !== oneLine(words) || redactSecrets(words) !== words) {
    throw new BlockerError(
      "secret",
      "The answer looks like it holds a secret, so it was not stored.",
      'Put the secret in your password manager or the project\'s untracked .env, and answer with where it is, such as "It is in .env as STRIPE_KEY".',
    );
  }
  const verdict = options.decline ? "decline" : options.return ? "return" : "accept";
  const actor = actorOf(context, { ...options, as: options.as ?? "owner" });
  return makeMove(context, id, { kind: "answer", text, verdict }, actor, async (committed) => {
    if (options.remember) await remember(context, committed, text);
    return verdict === "return" ? replyOf(committed) : handOff(context, committed, null);
  });
}

/** Closes a blocker that no longer applies, without telling anyone that it was cleared. */
export function withdraw(context: Context, id: string, options: Credentials & { reason: string }): Promise<Changed> {
  const move: Move = { kind: "withdraw", reason: cleanText(options.reason, "reason") };
  return makeMove(context, id, move, actorOf(context, options));
}

export function reopen(context: Context, id: string, options: Credentials & { reason?: string }): Promise<Changed> {
  requireOwner(context, "reopen");
  const move: Move = { kind: "reopen", reason: optionalText(options.reason, "reason") };
  return makeMove(context, id, move, actorOf(context, options));
}

export function makeMove(
  context: Context,
  id: string,
  move: Move,
  actor: Actor,
  finish: (committed: Committed) => Changed | Promise<Changed> = replyOf,
): Promise<Changed> {
  return context.store.write(async (writer) => {
    const { blocker } = await readAround(context, id, "exact");
    return finish(await apply(context, writer, blocker, move, actor));
  });
}

function apply(context: Context, writer: Writer, blocker: StoredBlocker, move: Move, actor: Actor): Promise<Committed> {
  const now = context.now();
  return commit(context, writer, now, [{ blocker, edit: decide(blocker.read(), move, actor, now) }]);
}

function remember({ store }: Context, { subject, view, warnings }: Committed, text: string): Promise<void> {
  const path = store.paths.decisionMemory;
  return attempt(warnings, "The decision memory", () => {
    const before = readOptional(path);
    const lead = before === null ? DECISIONS_HEADING : before.endsWith("\n") ? "" : "\n";
    return appendDurably(path, lead + renderDecision(subject.read(), text, timestamp(view.now)));
  });
}
