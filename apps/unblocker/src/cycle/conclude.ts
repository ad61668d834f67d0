import type { Verdict } from "@blocker/playbooks";
import { needsOwnersWord } from "@blocker/schema";
import { draftFrom } from "./learn.ts";
import { questionFor } from "./question.ts";
import { proofOf, type Try } from "./tries.ts";
import type { Turn } from "./turn.ts";

/** Ends the claim by what the last try, if there was one, came to. */
export async function conclude(turn: Turn): Promise<void> {
  const { run, prospect, claim, prior, cycle } = turn;
  const last = turn.tries.at(-1);
  const draft = last && (await draftFrom(run, prospect, last));
  if (draft?.path) {
    cycle.learned.push(draft.path);
    await switchPlaybook(turn, draft.file, "drafted");
  }
  if (last?.verdict?.state === "passed") {
    if (prior.playbook && last.playbook?.file === prior.playbook.file) {
      const origin = `originally authored for ${prior.recurrence?.id}`;
      await claim.log([`recurrence resolved via prior playbook ${prior.playbook.file} (${origin}).`]);
    }
    return resolve(turn, last.verdict, last);
  }
  const isOwners = needsOwnersWord(prospect.subject.blocker.category);
  // With nothing new to say, a decision that the owner gave back would be the same question again.
  const isUnfinished = isOwners
    ? prospect.stated.returned_to_agents && !last?.answer?.notes
    : last?.answer?.outcome === "deferred";
  if (last && isUnfinished) return defer(turn, last.account);

  const checked = prospect.verdict?.state === "failed" && `The check fails: ${prospect.verdict.detail}`;
  const found = isOwners ? last?.answer?.notes : (last?.account ?? checked);
  const question = questionFor(prospect, [found, draft && `Review the draft ${draft.path}`]);
  const code = draft ? "requires_user_decision" : isOwners ? question.code : (last?.code ?? question.code);
  const hasTried = !isOwners && (last !== undefined || (checked !== false && prospect.advice.length === 0));
  const detail = prior.lineage + question.detail;
  const { blocker } = await claim.escalate({ code, detail }, hasTried ? "failed" : "deferred");
  cycle.actions.push("put it to the owner");
  Object.assign(cycle, { outcome: "unresolvable", reason: blocker.unresolvable_reason });
}

export async function resolve({ claim, cycle }: Turn, verdict: Verdict, by?: Try): Promise<void> {
  const { blocker, handoffs, freed } = await claim.resolve(proofOf(verdict, by), verdict.evidence);
  Object.assign(cycle, { outcome: "resolved", proof: blocker.resolution, handoffs, freed });
}

export function switchPlaybook({ claim, cycle }: Turn, file: string, verb: string): Promise<void> {
  cycle.playbook = file;
  return claim.log([`${verb} the playbook ${file}.`], file);
}

export function defer({ claim, cycle }: Turn, reason: string): Promise<void> {
  Object.assign(cycle, { outcome: "deferred", reason });
  return claim.release(reason);
}
