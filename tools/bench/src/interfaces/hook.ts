import { binOf } from "@blocker/testing";
import type { World } from "../world.ts";
import type { Connection } from "./index.ts";

/** A fresh `blocker hook` for every event, as an agent runs it. The answer is what it prints. */
export function openHook({ rig, place }: World): Connection<object> {
  return {
    send: (event, metered) => rig.timeNode([binOf(), "hook"], { ...place, input: JSON.stringify(event) }, metered),
  };
}
