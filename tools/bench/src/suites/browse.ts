import type { BlockerList, Inbox, ProjectList, Shown } from "@blocker/catalog";
import { isOpen } from "@blocker/schema";
import { ON_DISK } from "../inputs/index.ts";
import { SEARCH_WORDS } from "../inputs/vocabulary.ts";
import type { Suite } from "../suite.ts";

const LIST_LIMITS = { 1000: 5, 10000: 20 };

export default {
  inputs: [ON_DISK],
  operations: [
    {
      name: "next",
      via: { cli: { 1000: 4, 10000: 10 }, library: {} },
      step: () => ({
        cli: ["next"],
        library: ["next"],
        check: ({ blocker }: Shown) => blocker.status === "idle" && blocker.waiting_on.length === 0,
      }),
    },
    {
      name: "list",
      via: { cli: LIST_LIMITS, library: {} },
      step: ({ items }) => ({
        cli: ["list"],
        library: ["list"],
        check: ({ blockers }: BlockerList) => blockers.length === items.filter((item) => isOpen(item.status)).length,
      }),
    },
    {
      name: "list all",
      via: { cli: LIST_LIMITS, library: {} },
      step: ({ items }) => ({
        cli: ["list", "--all"],
        library: ["list", { all: true }],
        check: ({ blockers }: BlockerList) => blockers.length === items.length,
      }),
    },
    {
      name: "search",
      via: { cli: { 1000: 4, 10000: 10 }, library: { 10000: 3.65 } },
      step: ({ items }) => ({
        cli: ["search", ...SEARCH_WORDS],
        library: ["search", SEARCH_WORDS.join(" ")],
        check({ blockers }: BlockerList) {
          const found = new Set(blockers.map(({ id }) => id));
          const titled = items.filter(({ title }) => SEARCH_WORDS.every((word) => title.includes(word)));
          return found.size < items.length && titled.every(({ id }) => found.has(id));
        },
      }),
    },
    {
      name: "show",
      via: { cli: { 1000: 3, 10000: 3 }, library: { 10000: 1.05 } },
      step(world) {
        const { id, title } = world.take();
        return { cli: ["show", id], library: ["show", id], check: ({ blocker }: Shown) => blocker.title === title };
      },
    },
    {
      name: "inbox",
      via: { cli: {}, library: {} },
      step: () => ({
        cli: ["inbox"],
        library: ["inbox"],
        check: (inbox: Inbox) => inbox.needs_you.length > 0 && inbox.agents_can_take > 0,
      }),
    },
    {
      name: "projects list",
      via: { cli: {}, library: {} },
      step: ({ projectPaths }) => ({
        cli: ["projects", "list"],
        library: ["projects"],
        check: ({ projects }: ProjectList) => projects.length === projectPaths.length,
      }),
    },
  ],
} satisfies Suite;
