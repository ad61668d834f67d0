import type { DependencyGraph, Explanation, Similar } from "@blocker/catalog";
import { ON_DISK } from "../inputs/index.ts";
import type { Suite } from "../suite.ts";

export default {
  inputs: [ON_DISK],
  operations: [
    {
      name: "similar",
      via: { cli: {}, library: {} },
      step(world) {
        const { id } = world.take();
        return {
          cli: ["similar", id],
          library: ["similar", { id }],
          check: ({ matches }: { matches: Similar[] }) => matches.length === 3,
        };
      },
    },
    {
      name: "explain",
      via: { cli: {}, library: {} },
      step(world) {
        const { id } = world.take();
        return {
          cli: ["explain", id],
          library: ["explain", id],
          check: ({ blocker, rank }: Explanation) => blocker.id === id && rank !== null,
        };
      },
    },
    {
      name: "graph",
      via: { cli: {}, library: {} },
      step: () => ({ cli: ["graph"], library: ["graph"], check: ({ edges }: DependencyGraph) => edges.length > 0 }),
    },
  ],
} satisfies Suite;
