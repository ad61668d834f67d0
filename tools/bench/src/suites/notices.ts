import { ON_DISK } from "../inputs/index.ts";
import type { Operation, Suite } from "../suite.ts";

const SET = ["notices", "set", "true"];

/** `before` puts the channel into the state that the command starts from. */
function operation(command: string[], before: string[], hasChannel: boolean): Operation {
  return {
    name: command.slice(0, 2).join(" "),
    via: { cli: {} },
    step(world) {
      world.blocker(...before);
      return { cli: command, check: ({ channel }: { channel: unknown }) => (channel !== null) === hasChannel };
    },
  };
}

export default {
  inputs: [ON_DISK],
  operations: [
    operation(SET, ["notices", "off"], true),
    operation(["notices", "show"], SET, true),
    operation(["notices", "test"], SET, true),
    operation(["notices", "off"], SET, false),
  ],
} satisfies Suite;
