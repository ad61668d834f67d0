import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { KeeperResult } from "@blocker/blueprint-keeper";
import { REACT_EVERY, WORK_ORDERS } from "../inputs/work-orders.ts";
import type { Operation, Suite } from "../suite.ts";

const cascade: Operation = {
  name: "blueprint cascade",
  via: { cli: { 1000: 25 } },
  step(world) {
    const [project = ""] = world.projectPaths;
    world.reset();
    world.blocker("blueprint", "cycle", "--project", project);
    writeFileSync(
      join(project, "blueprint/changelog.md"),
      "## ENTRY-001: Move from React to Svelte\n\nType: pivot\nSeverity: major\n",
    );
    return {
      cli: ["blueprint", "cycle", "--project", project],
      check: ({ cascade }: KeeperResult) =>
        cascade.length === world.items.length &&
        cascade.filter(({ impact, reason }) => impact === "blocked" && reason.includes("ENTRY-001")).length ===
          world.items.length / REACT_EVERY,
    };
  },
};

export default { inputs: WORK_ORDERS, setUp: (world) => world.reset(), operations: [cascade] } satisfies Suite;
