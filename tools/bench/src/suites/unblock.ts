import type { UnblockResult } from "@blocker/unblocker";
import { ON_DISK } from "../inputs/index.ts";
import type { Step, Suite } from "../suite.ts";
import { type World, writeFiles } from "../world.ts";

const PLAYBOOK = `---
applies_to: [External service action needed, benchmark step]
run: [[touch, "{{project_path}}/{{file}}"]]
---
`;
let count = 0;

/** A whole cycle on a blocker that is reported for it, in a catalog of the world's size. */
function cycle(world: World, outcome: string, title: string, ...details: string[]): Step {
  const project = world.projectPaths[0] as string;
  const { blocker } = world.blocker<{ blocker: { id: string } }>("report", title, "--project", project, ...details);
  return { cli: ["unblock", blocker.id], check: ({ cycles }: UnblockResult) => cycles[0]?.outcome === outcome };
}

/** A command whose answer is right when it has this key. */
function command(key: string, ...cli: string[]): Step {
  return { cli, check: (answer: object) => key in answer };
}

export default {
  inputs: [ON_DISK],
  setUp(world) {
    world.reset();
    world.scan();
    writeFiles(world.home, [[".agents/agents/blocker-engineer/memory/playbooks/touch.md", PLAYBOOK]]);
    world.blocker("authorities", "enable", "service-changes");
  },
  operations: [
    {
      name: "unblock, by a check",
      via: { cli: {} },
      step: (world) =>
        cycle(world, "resolved", `Window ${count++}`, "--category", "date", "--check", "after:2020-01-01"),
    },
    {
      name: "unblock, by a playbook",
      via: { cli: {} },
      step(world) {
        const file = `done-${count++}`;
        return cycle(
          world,
          "resolved",
          `Benchmark step file=${file}`,
          "--category",
          "service",
          "--check",
          `file:${file}`,
        );
      },
    },
    {
      name: "unblock, to the owner",
      via: { cli: {} },
      step: (world) => cycle(world, "unresolvable", `Launch ${count++}`, "--category", "approval"),
    },
    {
      name: "unblock --all --dry-run",
      via: { cli: {} },
      step: () => ({ cli: ["unblock", "--all", "--dry-run"], check: ({ cycles }: UnblockResult) => cycles.length > 0 }),
    },
    { name: "playbooks list", via: { cli: {} }, step: () => command("playbooks", "playbooks", "list") },
    { name: "playbooks show", via: { cli: {} }, step: () => command("playbook", "playbooks", "show", "dns") },
    { name: "playbooks new", via: { cli: {} }, step: () => command("playbook", "playbooks", "new", `Way ${count++}`) },
    { name: "authorities list", via: { cli: {} }, step: () => command("authorities", "authorities", "list") },
    { name: "authorities enable", via: { cli: {} }, step: () => command("hosts", "authorities", "enable", "accounts") },
    {
      name: "authorities disable",
      via: { cli: {} },
      step: () => command("hosts", "authorities", "disable", "accounts"),
    },
  ],
} satisfies Suite;
