import { QUOTE_RULE, quote, runAgent } from "@blocker/agent";
import {
  type Blueprint,
  type Documents,
  modelText,
  type Opinion,
  planCycle,
  QUESTION_ID,
  RESULTS,
  verifyCitations,
  type Work,
} from "@blocker/blueprint";
import { MINUTE_MS, messageOf, redactSecrets } from "@blocker/schema";
import * as z from "zod/mini";
import type { ReadDocuments } from "./documents.ts";
import type { Place } from "./place.ts";
import type { KeeperOptions, Review } from "./types.ts";
import type { Awake } from "./wake-up.ts";

export interface Counsel {
  /** The blueprint that the agents saw. */
  read: ReadDocuments;
  /** Those that count towards the verdicts. A review's never do. */
  opinions: Opinion[];
  reviews: Review[];
}

const ROSTER = "claude;codex";
const DEFAULT_TIMEOUT_MS = 5 * MINUTE_MS;
const ITEMS_PER_RUN = 25;
const LONGEST_DOCUMENT = 200_000;

const TASK = `Judge each item below against the project's blueprint. Change nothing.
An item is ALIGNED if it serves a goal and breaks no rule, MISALIGNED if it conflicts with a non-goal, a hard constraint
or an accepted decision, and else MINOR_DRIFT. The item "${QUESTION_ID}" is a question: answer it in "reasoning", from the
documents alone, and call it MISALIGNED if what it proposes would change the vision.
Give two to five sentences of reasoning, and at least one citation: the file's name, a line, and words copied exactly
from there. An opinion with a citation that is not in the file is discarded.`;
const AS_REVIEWER = `You are an independent reviewer, and have not been told what anyone else concluded. Also say where the
documents or the item look biased, and where a claim does not follow from its source.`;

const ANSWER = z.object({
  opinions: z.array(
    z.object({
      id: z.string(),
      result: z.enum(RESULTS),
      reasoning: z.string(),
      citations: z.array(z.object({ file: z.string(), line: z.number(), quote: z.string() })),
    }),
  ),
});

/** Asks the agents about whatever this cycle will judge. An agent that fails is recorded, and stops nothing. */
export async function consult(place: Place, { input, read }: Awake, options: KeeperOptions): Promise<Counsel> {
  const { agents = [], review = false } = options;
  const { findings } = planCycle(input);
  const reached = new Set(findings?.cascade?.map(({ id }) => id));
  const asked = input.question === undefined ? [] : [{ id: QUESTION_ID, title: input.question }];
  const judged = [
    ...new Set<Work>([...input.open.filter(({ id }) => reached.has(id)), ...(input.check ?? []), ...asked]),
  ];
  // A review of a routine cycle is one of all open work.
  const subjects = review && judged.length === 0 ? input.open : judged;
  const { documents } = input;
  if (!findings || !documents || subjects.length === 0) return { read, opinions: [], reviews: [] };

  const configured = (place.catalog.context.env.BLOCKER_REVIEWERS || ROSTER).split(";").map((agent) => agent.trim());
  const roster = !review ? agents.slice(0, 1) : agents.length > 0 ? agents : configured.filter(Boolean);
  const reviews = await Promise.all(
    roster.map((agent) => hear(agent, subjects, documents, findings.blueprint, place, options)),
  );
  return { read, opinions: review ? [] : (reviews[0]?.opinions ?? []), reviews };
}

async function hear(
  agent: string,
  subjects: Work[],
  documents: Documents,
  blueprint: Blueprint,
  { catalog, root }: Place,
  options: KeeperOptions,
): Promise<Review> {
  const { env, cwd } = catalog.context;
  const { signal, review, timeoutMs = DEFAULT_TIMEOUT_MS } = options;
  const opinions: Opinion[] = [];
  const errors: string[] = [];
  try {
    for (let start = 0; start < subjects.length; start += ITEMS_PER_RUN) {
      const batch = subjects.slice(start, start + ITEMS_PER_RUN);
      const brief = briefOf(batch, documents, review);
      const answer = await runAgent({
        agent,
        brief,
        schema: ANSWER,
        cwd: root,
        typedIn: cwd,
        env,
        timeoutMs,
        signal,
        withoutFiles: true,
      });
      for (const { id } of batch) {
        const said = answer.opinions.find((opinion) => opinion.id === id);
        const citations = said && verifyCitations(said.citations, documents, blueprint);
        if (said && citations)
          opinions.push({ id, result: said.result, reasoning: modelText(said.reasoning), citations });
        else
          errors.push(
            said
              ? `Its opinion on ${id} was discarded: it cites nothing, or words that are not in the blueprint.`
              : `It gave no opinion on ${id}.`,
          );
      }
    }
  } catch (error) {
    signal?.throwIfAborted();
    errors.unshift(messageOf(error));
  }
  return {
    agent: redactSecrets(agent),
    status: opinions.length > 0 ? "ok" : "failed",
    error: modelText(errors.join(" ")) || null,
    opinions,
  };
}

function briefOf(subjects: Work[], documents: Documents, isReview = false): string {
  const numbered = (text: string): string =>
    redactSecrets(text)
      .split("\n")
      .map((line, index) => `${index + 1}: ${line}`)
      .join("\n");
  return [
    TASK,
    ...(isReview ? [AS_REVIEWER] : []),
    QUOTE_RULE,
    ...Object.values(documents).map(({ file, text }) => quote(file, numbered(text), LONGEST_DOCUMENT)),
    ...subjects.map(({ id, title, brief = "" }) => quote("item", `id: ${id}\n${title}\n\n${brief}`)),
  ].join("\n\n");
}
