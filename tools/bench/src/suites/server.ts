import type { BlockerList, Reported, Shown } from "@blocker/catalog";
import { isOpen } from "@blocker/schema";
import { claimed, endsAs, PROOF, workable } from "../changes.ts";
import { ON_DISK } from "../inputs/index.ts";
import { SEARCH_WORDS } from "../inputs/vocabulary.ts";
import type { ApiCall } from "../interfaces/api.ts";
import type { ToolCall } from "../interfaces/mcp.ts";
import type { Operation, Step, Suite } from "../suite.ts";

const PAGE = 20;
const overMcp = (limit: number): Operation["via"] => ({ mcp: { 10000: limit }, "mcp-http": { 10000: limit }, api: {} });
const WITHIN_A_NODE_START = overMcp(1);
const NO_LIMITS = { mcp: {}, "mcp-http": {}, api: {} };

function served(mcp: ToolCall, api: ApiCall, check: Step["check"]): Step {
  return { mcp, "mcp-http": mcp, api, check };
}

export default {
  inputs: [ON_DISK],
  operations: [
    {
      name: "show",
      via: WITHIN_A_NODE_START,
      step(world) {
        const { id, title } = world.take();
        return served(["show", { id }], [`/blockers/${id}`], ({ blocker }: Shown) => blocker.title === title);
      },
    },
    {
      name: "search, a page",
      via: overMcp(3.65),
      step({ items }) {
        const query = SEARCH_WORDS.join(" ");
        const titled = items.filter(({ title }) => SEARCH_WORDS.every((word) => title.includes(word)));
        return served(
          ["list", { query }],
          [`/blockers?limit=${PAGE}&q=${query}`],
          ({ total }: BlockerList) => total >= titled.length && total < items.length,
        );
      },
    },
    {
      name: "list, a page",
      via: NO_LIMITS,
      step: ({ items }) =>
        served(
          ["list", {}],
          [`/blockers?limit=${PAGE}`],
          ({ blockers, total }: BlockerList) =>
            blockers.length === PAGE && total === items.filter(({ status }) => isOpen(status)).length,
        ),
    },
    {
      name: "report",
      via: overMcp(1.5),
      step(world) {
        const { title, project, action, because } = world.take();
        const report = { title: `${title} again`, project, action, because };
        return served(
          ["report", report],
          ["/blockers", report],
          ({ created, similar, warnings }: Reported) => created && similar.length > 0 && warnings.length === 0,
        );
      },
    },
    {
      name: "claim",
      via: WITHIN_A_NODE_START,
      step(world) {
        const { id } = workable(world);
        return served(["claim", { id }], [`/blockers/${id}/claim`, {}], endsAs("claimed"));
      },
    },
    {
      name: "update, a note",
      via: WITHIN_A_NODE_START,
      step(world) {
        const { id, token } = claimed(world);
        const note = { token, text: "Asked the vendor." };
        return served(
          ["update", { id, action: "note", ...note }],
          [`/blockers/${id}/note`, note],
          endsAs("in_progress"),
        );
      },
    },
    {
      name: "update, to resolve",
      via: WITHIN_A_NODE_START,
      step(world) {
        const { id, token } = claimed(world);
        const proof = { token, proof: PROOF };
        return served(
          ["update", { id, action: "resolve", ...proof }],
          [`/blockers/${id}/resolve`, proof],
          endsAs("resolved"),
        );
      },
    },
  ],
} satisfies Suite;
