import { isOpen } from "@blocker/schema";
import { ON_DISK } from "../inputs/index.ts";
import { SEARCH_WORDS } from "../inputs/vocabulary.ts";
import type { Visit } from "../interfaces/page.ts";
import type { Suite } from "../suite.ts";

const limitMs = 1000;

export default {
  inputs: [ON_DISK],
  operations: [
    {
      name: "open inbox",
      via: { page: {}, "page-disk": {} },
      limitMs,
      step({ items }) {
        const open = items.filter(({ status }) => isOpen(status)).length.toLocaleString("en");
        const visit: Visit = ["view=inbox", ".card"];
        return { page: visit, "page-disk": visit, check: (text: string) => text.includes(`${open} open in`) };
      },
    },
    {
      name: "open search",
      via: { page: {} },
      limitMs,
      step: () => ({
        page: [`view=blockers&q=${SEARCH_WORDS.join("+")}`, ".results"],
        check: (text: string) => SEARCH_WORDS.every((word) => text.includes(word)),
      }),
    },
    {
      name: "open graph",
      via: { page: {} },
      limitMs,
      step: () => ({ page: ["view=graph", ".node"], check: (text: string) => /\d links? in [\d,]+ chain/.test(text) }),
    },
  ],
} satisfies Suite;
