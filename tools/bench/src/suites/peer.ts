import { ON_DISK } from "../inputs/index.ts";
import { SEARCH_WORDS } from "../inputs/vocabulary.ts";
import { setUpPeer } from "../interfaces/peer.ts";
import type { Operation, Step, Suite } from "../suite.ts";

/** Backlog.md's nearest command, under the name of ours. */
function equivalent(name: string, step: Operation["step"]): Operation {
  return { name, via: { peer: {} }, step };
}

function listing(args: string[], count: number): Step {
  return {
    peer: ["task", "list", ...args, "--json"],
    check: (text: string) => JSON.parse(text).tasks.length === count,
  };
}

function printing(args: string[], expected: string): Step {
  return { peer: args, check: (text: string) => text.includes(expected) };
}

export default {
  inputs: [ON_DISK],
  setUp: setUpPeer,
  operations: [
    equivalent("next", () => listing(["--ready", "--status", "To Do", "--sort", "priority", "--limit", "1"], 1)),
    equivalent("list all", ({ items }) => listing([], items.length)),
    equivalent("search", () => printing(["search", SEARCH_WORDS.join(" "), "--json"], '"type": "task"')),
    equivalent("show", (world) => {
      const { number, title } = world.take();
      return printing(["task", "view", `${number}`, "--json"], title);
    }),
    equivalent("report", (world) => {
      const { title, action } = world.take();
      return printing(["task", "create", `${title} again`, "--description", action], "Created task");
    }),
    equivalent("claim", (world) =>
      printing(
        ["task", "edit", `${world.take().number}`, "--status", "In Progress", "--assignee", "@bench"],
        "Updated",
      ),
    ),
    equivalent("resolve", (world) =>
      printing(["task", "edit", `${world.take().number}`, "--status", "Done"], "Updated"),
    ),
  ],
} satisfies Suite;
