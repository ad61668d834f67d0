import { runBlueprintKeeper } from "@blocker/blueprint-keeper";
import { projectFor } from "@blocker/catalog";
import { BlockerError } from "@blocker/schema";
import * as z from "zod";
import { optionalText, report } from "../input.ts";
import { problemsIn } from "./summaries.ts";
import { tool } from "./tool.ts";

export const align = tool({
  description:
    "Check work against the project's vision, constraints and decisions before you start it, or ask them a question. Give one of text, work_order and question. The verdict cites its lines.",
  input: z.strictObject({
    text: optionalText.describe("The work that you plan"),
    work_order: optionalText.describe("The ID of a work order or tracker item"),
    question: optionalText,
    project: report.shape.project,
  }),
  readOnly: true,
  async run({ context }, { text, work_order: target, question, project }) {
    if ([text, target, question].filter((given) => given !== undefined).length !== 1) {
      throw new BlockerError(
        "usage",
        "Give one of text, work_order and question.",
        'Such as {"text": "Add an iOS app"}',
      );
    }
    const { store, env, cwd, remote } = context;
    const { branch, status, evaluation, answer, notes, problems } = await runBlueprintKeeper({
      home: store.paths.home,
      now: context.now(),
      env,
      cwd,
      watch: false,
      // The keeper would take any folder, and any file.
      project: remote ? (await projectFor(context, project)).name : project,
      ...(question === undefined ? { check: { text, target, idOnly: true } } : { question }),
      dryRun: true,
    });
    if (!evaluation && !answer) {
      const faults = status?.active_concerns.map(({ concern }) => concern) ?? [];
      throw new BlockerError(
        "invalid_file",
        ["The blueprint cannot be used.", ...faults].join(" "),
        "The owner mends it, or starts one with `blocker blueprint init`.",
      );
    }
    return {
      branch,
      evaluation: evaluation && {
        result: evaluation.result,
        confidence: evaluation.confidence,
        recommendation: evaluation.recommendation,
        reasoning: evaluation.reasoning,
        citations: evaluation.citations,
      },
      answer: answer && { answer: answer.answer, action: answer.action, citations: answer.citations },
      notes,
      ...problemsIn(problems),
    };
  },
});
