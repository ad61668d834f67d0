import { homePaths, readWaits } from "@blocker/store";
import type { World } from "@blocker/testing";

/** Sends one event from a session in `shop`, and leaves stdin open. */
export function hook(world: World, name: string, fields: object = {}, ...args: string[]) {
  const { child, done } = world.start("hook", ...args);
  child.stdin.write(JSON.stringify({ hook_event_name: name, session_id: "s1", cwd: world.path("shop"), ...fields }));
  return done;
}

export function waitsIn(world: World) {
  return readWaits(homePaths(world.home)).waits;
}
