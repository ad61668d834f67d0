import { BlockerError, plural } from "@blocker/schema";
import * as z from "zod";
import { filter, oneOrMore, optionalText } from "../input.ts";
import { moreAfter } from "../wording.ts";
import { detailOf, PAGE_SIZE, page, problemsIn, summaryOf } from "./summaries.ts";
import { tool } from "./tool.ts";

export const list = tool({
  description: "List open blockers as summaries, in the order to take them. With query, search those of any status.",
  input: z.strictObject({
    query: optionalText,
    ...filter,
    status: oneOrMore.describe("open, idle, claimed, in_progress, unresolvable, resolved, stale or superseded"),
    all: z.boolean().optional().describe("Closed ones too"),
    ...page,
  }),
  readOnly: true,
  async run(catalog, { query, ...options }) {
    const { blockers, total, partial, problems } = await (query
      ? catalog.search(query, options)
      : catalog.list(options));
    return {
      blockers: blockers.map(summaryOf),
      total,
      more: moreAfter(options.offset, blockers.length, total),
      partial,
      ...problemsIn(problems),
    };
  },
});

export const show = tool({
  description: "One blocker in full: its ask, links and latest log lines.",
  input: z.strictObject({
    id: z.string().describe("Its ID, or any unique part of it"),
    log_lines: z.number().min(1).default(PAGE_SIZE),
  }),
  readOnly: true,
  async run(catalog, { id, log_lines }) {
    const { blocker, log, ...neighbours } = await catalog.show(id);
    const latest = log.slice(-log_lines);
    const more = `Showing the latest ${latest.length} of ${plural(log.length, "log line")}. Raise log_lines for more.`;
    return { blocker: detailOf(blocker), ...neighbours, log: latest, more: latest.length < log.length ? more : null };
  },
});

export const similar = tool({
  description: "The three blockers most like a text or another blocker, with how each was solved. Try it when stuck.",
  input: z.strictObject({ text: optionalText, id: optionalText }),
  readOnly: true,
  async run(catalog, { id, text }) {
    if (id && !text) return catalog.similar({ id });
    if (text && !id) return catalog.similar({ text });
    throw new BlockerError("usage", "Give either text or id.", 'For example: {"text": "npm token expired"}');
  },
});
