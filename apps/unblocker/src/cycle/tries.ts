import { type Playbook, provingCheck, runSteps, type Verdict } from "@blocker/playbooks";
import { BlockerError, needsOwnersWord, REASON_CODES, type ReasonCode } from "@blocker/schema";
import type { Answer } from "../agent/answer.ts";
import type { Prospect } from "../assess.ts";
import type { RunContext } from "../run-context.ts";
import { verify } from "../subject.ts";
import { sentences } from "../wording.ts";
import { guarded } from "./guard.ts";
import type { PreRead } from "./pre-read.ts";

/** One try at a blocker, by a playbook's steps or by an agent. */
export interface Try {
  /** The one that was followed. */
  playbook: Playbook | undefined;
  /** The agent's, if it was one. */
  answer?: Answer;
  /** Of the check that ran afterwards. Only a pass resolves anything. */
  verdict: Verdict | null;
  /** What happened, for the log and the owner. */
  account: string;
  /** The reason for the owner, when it is not the category's own. */
  code?: ReasonCode;
}

export async function tryPlaybook(run: RunContext, prospect: Prospect, playbook: Playbook): Promise<Try> {
  const { paths, secrets, timeoutMs, signal, catalog } = run;
  run.onProgress(`Running the steps of ${playbook.file} for "${prospect.stated.title}"`);
  try {
    const options = { paths, secrets, timeoutMs, signal, env: catalog.context.env };
    await guarded(run, prospect.stated, () => runSteps(playbook, prospect.subject, options));
  } catch (error) {
    if (signal?.aborted || !(error instanceof BlockerError)) throw error;
    return { playbook, verdict: null, account: sentences([`The playbook ${playbook.file} failed. ${error.message}`]) };
  }
  const verdict = await recheck(run, prospect, playbook);
  const account = sentences([`The steps of ${playbook.file} ran, but ${doubtOf(verdict)}`]);
  return { playbook, verdict, account, code: verdict?.state === "failed" ? undefined : "requires_user_verification" };
}

/** Failure, nonsense and a time-out reject. */
export async function tryAgent(
  run: RunContext,
  prospect: Prospect,
  playbook: Playbook | undefined,
  earlier: { prior: PreRead; tries: readonly Try[] },
): Promise<Try> {
  run.onProgress(`Asking the agent about "${prospect.stated.title}"`);
  const { askAgent } = await import("../agent/ask.ts");
  const answer = await guarded(run, prospect.stated, () => askAgent(run, prospect, playbook, earlier));
  const verdict = await recheck(run, prospect, playbook);
  const { outcome, proof, reason, notes } = answer;
  if (outcome === "resolved") {
    const account = sentences([
      `The agent says that it is done, but ${doubtOf(verdict)}`,
      `Its evidence: ${proof || notes || "none"}`,
    ]);
    return { playbook, answer, verdict, account, code: "requires_user_verification" };
  }
  const code = REASON_CODES.find((one) => reason.startsWith(one));
  const why = reason
    .slice(code?.length ?? 0)
    .replace(/^:/, "")
    .trim();
  return {
    playbook,
    answer,
    verdict,
    code,
    account: sentences([`The agent says: ${why || notes || outcome}`, why && notes]),
  };
}

/** The blocker's check as it was before the try, else the playbook's. */
async function recheck(run: RunContext, { subject }: Prospect, playbook?: Playbook): Promise<Verdict | null> {
  const check = provingCheck(playbook, subject);
  return check && !needsOwnersWord(subject.blocker.category) ? verify(run, subject, check) : null;
}

export function proofOf({ detail }: Verdict, by?: Try): string {
  const steps = by?.playbook && `Ran the steps of ${by.playbook.file}`;
  const means = by?.answer ? `The agent's work: ${by.answer.proof || by.answer.notes || "not described"}` : steps;
  return sentences([means, `The check passed: ${detail}`]);
}

function doubtOf(verdict: Verdict | null): string {
  return verdict?.detail ?? "no check can prove it";
}
