import type { Action } from "@blocker/watchdog";
import { type Done, type Hands, NAME } from "./hands.ts";
import { assign, revoke, wake } from "./tightbeam.ts";

/** Throws when the step was not taken, and may be tried again. */
export async function takeStep(action: Action, hands: Hands): Promise<Done> {
  switch (action.kind) {
    case "release":
      await hands.catalog.release(action.card, { as: NAME, note: "Its holder was silent until the lease ran out." });
      return { detail: "Released the claim." };
    case "resolve":
      await hands.catalog.resolve(action.card, { as: NAME, proof: `Its check passes: ${action.proof}` });
      return { detail: "Resolved it, and told those who waited." };
    case "pointer":
      return (await wake(action.session, action.prompt, hands)) ?? { detail: `Sent ${action.summary}.` };
    case "close":
      await revoke(action, hands);
      return { detail: `Closed ${action.card}.` };
    case "assign":
      return assign(action, hands);
  }
}
