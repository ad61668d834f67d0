import type { Catalog, Changed } from "@blocker/catalog";
import { BlockerError, parseDuration, REASON_CODES } from "@blocker/schema";
import * as z from "zod";
import * as input from "../input.ts";
import { detailOf, standingOf } from "./summaries.ts";
import { tool } from "./tool.ts";

/** Clients give up on a call after 60 seconds. */
const LONGEST_WAIT_MS = 50_000;

export const report = tool({
  description:
    "Record what is stopping you, so that the owner or another agent clears it; then call wait. Returns similar earlier blockers with their fixes. Reporting it again creates nothing. Never include a secret.",
  input: input.report,
  async run(catalog, stated) {
    const reported = await catalog.report(input.reportOf(stated));
    return { ...reported, blocker: standingOf(reported.blocker) };
  },
});

export const claim = tool({
  description:
    "Take a blocker to work on, or with no id the next one that fits the filters. Keep the token for update. Both are null when there is none.",
  input: z.strictObject({ id: input.optionalText, ...input.filter, lease: input.lease, ...input.actor }),
  async run(catalog, { id, ...options }) {
    const claimed = await catalog.claim(id, options);
    return { ...claimed, blocker: claimed.blocker && detailOf(claimed.blocker) };
  },
});

const updateInput = z.strictObject({
  id: z.string(),
  action: z.enum(["note", "renew", "release", "resolve", "escalate", "link"]),
  token: input.optionalText.describe("From claim; needed while it is claimed"),
  text: input.optionalText.describe("note: what you tried. release: why"),
  proof: input.optionalText.describe("resolve: what you observed that shows it is gone"),
  reason: input.optionalText.describe(`escalate: ${REASON_CODES.join(", ")}`),
  detail: input.optionalText.describe("escalate: the one exact question for the owner"),
  upstream: input.optionalText.describe("link: the ID that it waits on"),
  lease: input.optionalText.describe("renew: a new length"),
  ...input.actor,
});

export const update = tool({
  description:
    "Note an attempt, renew or release your claim, resolve with proof, escalate to the owner, or link to an upstream blocker. Only the owner closes an approval, decision, payment or legal question.",
  input: updateInput,
  async run(catalog, stated) {
    const changed = await change(catalog, stated);
    return { ...changed, blocker: standingOf(changed.blocker) };
  },
});

function change(catalog: Catalog, stated: z.output<typeof updateInput>): Promise<Changed> {
  const { id, action, token, as, text, lease } = stated;
  const who = { token, as };
  const needed = (name: keyof typeof stated): string => {
    if (stated[name]) return stated[name];
    throw new BlockerError("usage", `${name}: Missing.`, `The action ${action} needs it.`);
  };
  switch (action) {
    case "note":
      return catalog.note(id, needed("text"), who);
    case "renew":
      return catalog.renew(id, { ...who, lease });
    case "release":
      return catalog.release(id, { ...who, note: text });
    case "resolve":
      return catalog.resolve(id, { ...who, proof: needed("proof") });
    case "escalate":
      return catalog.escalate(id, { ...who, reason: needed("reason"), detail: needed("detail") });
    case "link":
      return catalog.link(id, needed("upstream"), who);
  }
}

export const wait = tool({
  description:
    'Wait until a blocker is no longer open, and hear the answer. After 50 seconds it returns the outcome "waiting": call it again.',
  input: z.strictObject({ id: z.string(), timeout: input.optionalText.describe("A shorter time, such as 10s") }),
  readOnly: true,
  async run(catalog, { id, timeout }, { signal }) {
    const limit = Math.min(timeout ? parseDuration(timeout) : LONGEST_WAIT_MS, LONGEST_WAIT_MS);
    try {
      const waited = await catalog.wait(id, { timeout: limit, signal });
      return { ...waited, blocker: standingOf(waited.blocker) };
    } catch (error) {
      if (!(error instanceof BlockerError && error.code === "timeout")) throw error;
      const { blocker } = await catalog.show(id);
      return {
        blocker: standingOf(blocker),
        outcome: "waiting",
        message: `${error.message} Call wait again to go on.`,
      };
    }
  },
});
