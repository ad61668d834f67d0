import type { Changed } from "@blocker/catalog";
import { endsAs, resolved, workable } from "../changes.ts";
import { ON_DISK } from "../inputs/index.ts";
import type { Suite } from "../suite.ts";

const via = { cli: {}, library: {} };

export default {
  inputs: [ON_DISK],
  operations: [
    {
      name: "answer",
      via,
      step(world) {
        const { id } = world.take();
        return { cli: ["answer", id, "Yes"], library: ["answer", id, "Yes"], check: endsAs("resolved") };
      },
    },
    {
      name: "dismiss",
      via,
      step(world) {
        const { id } = world.take();
        return { cli: ["dismiss", id], library: ["dismiss", id], check: endsAs("superseded") };
      },
    },
    {
      name: "categorize",
      via,
      step(world) {
        const { id } = world.take();
        return {
          cli: ["categorize", id, "legal"],
          library: ["categorize", id, "legal"],
          check: ({ blocker }: Changed) => blocker.category === "Policy/legal decision needed",
        };
      },
    },
    {
      name: "reopen",
      via,
      step(world) {
        const id = resolved(world);
        return { cli: ["reopen", id], library: ["reopen", id], check: endsAs("idle") };
      },
    },
    {
      name: "merge",
      via,
      step(world) {
        const [id, into] = [workable(world).id, workable(world).id];
        return { cli: ["merge", id, into], library: ["merge", id, into], check: endsAs("superseded") };
      },
    },
    {
      name: "link",
      via,
      step(world) {
        const [id, upstream] = [workable(world).id, workable(world).id];
        return {
          cli: ["link", id, upstream],
          library: ["link", id, upstream],
          check: ({ blocker }: Changed) => blocker.waiting_on.includes(upstream),
        };
      },
    },
    {
      name: "unlink",
      via,
      step(world) {
        const [id, upstream] = [workable(world).id, workable(world).id];
        world.blocker("link", id, upstream);
        return {
          cli: ["unlink", id, upstream],
          library: ["unlink", id, upstream],
          check: ({ blocker }: Changed) => blocker.id === id && blocker.waiting_on.length === 0,
        };
      },
    },
  ],
} satisfies Suite;
