import { binOf } from "@blocker/testing";
import type { World } from "../world.ts";
import type { Connection } from "./index.ts";

/** A fresh process of the built command for every request. */
export function openCli({ rig, place }: World): Connection<string[]> {
  return {
    send(args, metered) {
      const outcome = rig.timeNode([binOf(), ...args, "--json"], place, metered);
      return { ...outcome, answer: JSON.parse(outcome.answer) };
    },
  };
}
