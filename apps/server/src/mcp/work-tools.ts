import { newAgentName } from "@blocker/catalog";
import { BlockerError, parseDuration } from "@blocker/schema";
import * as z from "zod";
import * as input from "../input.ts";
import { reportedReply, waitedReply } from "../wording.ts";
import { nameInEnvironment } from "./client.ts";
import { detailOf, standingOf } from "./summaries.ts";
import { tool } from "./tool.ts";

/** Clients give up on a call after 60 seconds. */
const LONGEST_WAIT_MS = 50_000;

export const report = tool({
  description:
    "Record what is stopping you, so that the owner or another agent clears it; then call wait. Returns similar earlier blockers with their fixes. Reporting it again creates nothing. Never include a secret.",
  input: input.report,
  async run(catalog, stated, { client }) {
    const as = stated.as ?? nameInEnvironment(catalog.context) ?? client;
    const reported = reportedReply(await catalog.report(input.reportOf({ ...stated, as })));
    return { ...reported, blocker: standingOf(reported.blocker) };
  },
});

export const claim = tool({
  description:
    "Take a blocker to work on, or with no id the next one that fits the filters. Keep the token for update. Both are null when there is none.",
  input: z.strictObject({ id: input.optionalText, ...input.filter, lease: input.lease, ...input.actor }),
  async run(catalog, { id, ...options }, { client }) {
    const { context } = catalog;
    // Many agents run the same client, and a holder's name must tell them apart.
    const as = options.as ?? nameInEnvironment(context) ?? newAgentName(context.now(), client);
    const claimed = await catalog.claim(id, { ...options, as });
    return { ...claimed, blocker: claimed.blocker && detailOf(claimed.blocker) };
  },
});

export const wait = tool({
  description:
    'Wait until a blocker is no longer open, and hear the answer. After 50 seconds it returns the outcome "waiting": call it again.',
  input: z.strictObject({
    id: z.string(),
    timeout: z
      .union([z.string(), z.number().min(0)], "Give seconds, or a time such as 10s")
      .optional()
      .describe("A shorter time: seconds, or such as 10s"),
  }),
  readOnly: true,
  async run(catalog, { id, timeout = Infinity }, { signal }) {
    const limit = Math.min(typeof timeout === "string" ? parseDuration(timeout) : timeout * 1000, LONGEST_WAIT_MS);
    try {
      const waited = waitedReply(await catalog.wait(id, { timeout: limit, signal }));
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
