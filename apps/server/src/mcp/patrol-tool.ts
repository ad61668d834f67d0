import { findProject } from "@blocker/catalog";
import * as z from "zod";
import { optionalText } from "../input.ts";
import { moreAfter } from "../wording.ts";
import { page, problemsIn, stallOf } from "./summaries.ts";
import { tool } from "./tool.ts";

export const patrol = tool({
  description:
    "Find work that has silently stopped, in trackers, claims and agent transcripts: each finding with its evidence and smallest repair. It repairs nothing.",
  input: z.strictObject({ project: optionalText, ...page }),
  async run(catalog, { project, limit, offset }, call) {
    const { projects } = await catalog.projects();
    const name = project && findProject(projects, project, catalog.context.cwd).name;
    const { findings, clear, not_observable, problems } = await call.patrol(call.signal);
    const matching = findings.filter((finding) => !name || finding.projects.includes(name));
    const shown = matching.slice(offset, offset + limit);
    return {
      findings: shown.map(stallOf),
      total: matching.length,
      more: moreAfter(offset, shown.length, matching.length),
      clear,
      not_observable,
      ...problemsIn(problems),
    };
  },
});
