import { View } from "@blocker/catalog";
import { adoptPlaybook, type Playbook } from "@blocker/playbooks";
import { BlockerError, messageOf, type RankedBlocker } from "@blocker/schema";
import { type Prospect, skip } from "../assess.ts";
import type { RunContext } from "../run-context.ts";
import type { Cycle, Skip } from "../types.ts";
import { clipped } from "../wording.ts";
import { Claim } from "./claim.ts";
import { conclude, defer, resolve, switchPlaybook } from "./conclude.ts";
import { changedTerms } from "./guard.ts";
import { learn } from "./learn.ts";
import { playbooksToRun, preRead } from "./pre-read.ts";
import { newCycle } from "./record.ts";
import { type Try, tryAgent, tryPlaybook } from "./tries.ts";
import type { Turn } from "./turn.ts";

export async function runCycle(run: RunContext, prospect: Prospect): Promise<Cycle | Skip> {
  const { stated, verdict } = prospect;
  const { store, now } = run.catalog.context;
  // An earlier cycle may have resolved the blocker that this one repeats.
  const prior = preRead(store, new View(await store.read({ around: [] }), now()), prospect);
  const cycle = { ...newCycle(prospect), recurrence: prior.recurrence };
  let taken: Awaited<ReturnType<typeof Claim.take>>;
  try {
    if (stated.status === "unresolvable" && verdict) {
      await resolve({ run, prospect, prior, cycle, claim: new Claim(run, stated.id), tries: [] }, verdict);
      return cycle;
    }
    taken = await Claim.take(run, stated.id);
  } catch (error) {
    // A lock that is stuck would make every other blocker wait as long.
    if (!(error instanceof BlockerError) || error.code === "lock_timeout") throw error;
    return skip(stated, error.exitCode === 3 || error.code === "not_found" ? "taken" : "file", error.message);
  }

  const turn: Turn = { run, prospect, prior, cycle, claim: taken.claim, tries: [] };
  try {
    requireAsAssessed(stated, taken.blocker);
    await work(turn);
  } catch (error) {
    await defer(turn, run.signal?.aborted ? "The unblocker was interrupted." : clipped(messageOf(error)));
  }
  cycle.learned.push(...(await learn(turn)));
  return cycle;
}

/** A long run may reach a blocker that has since been edited, linked or given back by the owner. */
function requireAsAssessed(stated: RankedBlocker, current: RankedBlocker): void {
  const changed = [
    ...changedTerms(stated, current),
    ...(current.owner_answer === stated.owner_answer ? [] : ["owner_answer"]),
    ...(current.waiting_on.length === 0 ? [] : ["upstream"]),
  ];
  if (changed.length > 0) throw new BlockerError("failed", `Its ${changed.join(", ")} changed after this run began.`);
}

async function work(turn: Turn): Promise<void> {
  const { run, prospect, claim, prior, cycle, tries } = turn;
  const { verdict, playbooks, withAgent } = prospect;
  const scripted = playbooksToRun(prospect, prior);
  const first = scripted[0] ?? prior.playbook ?? playbooks[0];
  const guide = first && (await adoptPlaybook(run.paths, first));
  cycle.playbook = guide?.file ?? null;
  await claim.start(cycle.playbook, withAgent || scripted.length > 0);
  await claim.log(prior.lines);
  if (verdict?.state === "passed") return resolve(turn, verdict);

  const attempt = async (action: string, playbook: Playbook | undefined, make: () => Promise<Try>): Promise<void> => {
    const last = tries.at(-1);
    if (last?.verdict?.state === "passed") return;
    if (last) await claim.noteFailure(last.account);
    if (playbook && playbook.file !== cycle.playbook) await switchPlaybook(turn, playbook.file, "following");
    cycle.actions.push(action);
    tries.push(await make());
  };
  for (const playbook of scripted) {
    await attempt(`ran the steps of ${playbook.file}`, playbook, () => tryPlaybook(run, prospect, playbook));
  }
  if (withAgent) await attempt("asked the agent", guide, () => tryAgent(run, prospect, guide, { prior, tries }));
  await conclude(turn);
}
