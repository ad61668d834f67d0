import { needsPerson } from "@blocker/claims";
import { matchPlaybooks, obstacleTo, type Playbook, type Subject, type Verdict } from "@blocker/playbooks";
import { messageOf, needsOwnersWord, type RankedBlocker, redactSecrets, shellWord } from "@blocker/schema";
import { hasBrowser } from "./agent/access.ts";
import { pointersFor } from "./cycle/question.ts";
import type { RunContext } from "./run-context.ts";
import { STRATEGIES } from "./strategies.ts";
import { straysOf, subjectOf, verify } from "./subject.ts";
import type { Skip } from "./types.ts";
import { clipped, sentences } from "./wording.ts";

/** What can be done about a blocker that is worth a cycle. */
export interface Prospect {
  /** As its file stated it when the run began. */
  stated: RankedBlocker;
  subject: Subject;
  /** Of its own check, run just now. */
  verdict: Verdict | null;
  /** Those that apply, the best first. */
  playbooks: Playbook[];
  /** Those of them whose steps may run. */
  runnable: Playbook[];
  withAgent: boolean;
  /** What stands in the way of a check or of steps, as sentences. */
  advice: string[];
}

const NOTHING_TO_TRY = "There is nothing to try. Give it a check, write it a playbook, or run with --agent.";

export function skip({ id, handle, title }: RankedBlocker, cause: Skip["cause"], reason: string): Skip {
  return { id, handle, title, cause, reason: redactSecrets(reason) };
}

/** Looks, and changes nothing. */
export async function assess(run: RunContext, stated: RankedBlocker): Promise<Prospect | Skip> {
  let subject: Subject | null;
  try {
    subject = await subjectOf(run, stated);
  } catch (error) {
    return skip(stated, "file", `${stated.path}: ${messageOf(error)}`);
  }
  if (!subject) return skip(stated, "taken", `Its file ${stated.path} has gone.`);
  const strays = straysOf(subject);
  if (strays.length > 0) {
    const scope = `the scope of the workstream ${stated.workstream ?? "default"}`;
    const fix = "If that is meant, list it under external_dirs in the blocker's file.";
    return skip(stated, "scope", `It is out of scope: ${clipped(strays.join(", "))} lies outside ${scope}. ${fix}`);
  }

  const verdict = stated.check && !needsOwnersWord(stated.category) ? await verify(run, subject, stated.check) : null;
  if (verdict?.state !== "passed") return weigh(run, stated, subject, verdict);
  return { stated, subject, verdict, playbooks: [], runnable: [], withAgent: false, advice: [] };
}

/** What is left to try for a blocker that no check has cleared. */
function weigh(run: RunContext, stated: RankedBlocker, subject: Subject, verdict: Verdict | null): Prospect | Skip {
  if (verdict?.state === "early") return skip(stated, "early", `It is too early: ${verdict.detail}.`);
  const refusal = verdict?.state === "refused" ? [`Its check cannot run: ${verdict.detail}.`] : [];
  if (stated.status === "unresolvable") {
    return skip(stated, "still_failing", refusal[0] ?? `It waits for the owner, and ${verdict?.detail}.`);
  }

  const { worker, rule } = STRATEGIES[subject.blocker.category];
  const isMiscategorized = stated.category !== subject.blocker.category;
  if (worker === "time" && !isMiscategorized) {
    const fix = verdict ? `So far, ${verdict.detail}.` : "Give it a check such as after:2027-03-01.";
    return skip(stated, "early", `It waits for its time. ${fix}`);
  }
  const playbooks = worker === "machine" ? matchPlaybooks(run.library.playbooks, subject.blocker) : [];
  const { runnable, obstacles } = sortOut(playbooks, subject);
  const isReturned = stated.returned_to_agents === true;
  const mayAsk =
    worker === "machine" || (isReturned ? rule !== undefined : worker === "owner" && hasBrowser(run.grants));
  const withAgent = run.agent !== undefined && mayAsk;
  const isRepeated = verdict !== null && obstacles.some((obstacle) => obstacle.includes(verdict.detail));
  const advice = isRepeated ? obstacles : [...refusal, ...obstacles];
  const isForOwner =
    needsPerson(stated) || verdict?.state === "failed" || (isMiscategorized && run.agent !== undefined);
  // What the owner gave back goes to them again only after another try.
  if (runnable.length > 0 || withAgent || (isForOwner && !isReturned)) {
    return { stated, subject, verdict, playbooks, runnable, withAgent, advice };
  }
  const remarks = [
    isReturned &&
      `The owner gave it back to the agents, and any of them can \`blocker claim ${shellWord(stated.handle)}\``,
    verdict?.state === "failed" && `Its check fails: ${verdict.detail}`,
    advice.join(" ") || (isReturned ? mayAsk && "Or run with --agent" : NOTHING_TO_TRY),
    isMiscategorized && `It reads as "${subject.blocker.category}".`,
    ...pointersFor(subject, playbooks),
  ];
  return skip(stated, "nothing_to_try", sentences(remarks));
}

function sortOut(playbooks: readonly Playbook[], subject: Subject): { runnable: Playbook[]; obstacles: string[] } {
  const judged = playbooks
    .filter((playbook) => playbook.run.length > 0)
    .map((playbook) => ({ playbook, obstacle: obstacleTo(playbook, subject) }));
  return {
    runnable: judged.flatMap(({ playbook, obstacle }) => (obstacle ? [] : playbook)),
    obstacles: judged.flatMap(({ playbook, obstacle }) =>
      obstacle ? `The playbook ${playbook.file} did not run: ${obstacle}.` : [],
    ),
  };
}
