import { statSync } from "node:fs";
import { commandWords } from "@blocker/agent";
import type { Context } from "@blocker/catalog";
import { BlockerError, groupBy, type Problem, parseDuration, problemAt, truncate } from "@blocker/schema";
import { readDocument } from "@blocker/sources";
import { digestOfNote } from "@blocker/triage";
import type { AgentReport, ScanOptions } from "../types.ts";
import { askAbout } from "./ask.ts";
import type { FindBook } from "./find-book.ts";
import type { PlacedNote } from "./notes.ts";

const LIMITS = { notes: 20, bytes: 60_000 };
const DEFAULT_TIMEOUT = "3m";
const LONGEST_QUOTE_SHOWN = 100;

/** Lets the agent read the unsure notes that no model has read, one by one. A dry run only says which. */
export async function consult(
  context: Context,
  book: FindBook,
  notes: readonly PlacedNote[],
  { agent, timeout = DEFAULT_TIMEOUT, dryRun, signal, onProgress }: ScanOptions & { agent: string },
): Promise<{ agent: AgentReport; problems: Problem[] }> {
  // Wrong usage is one error, and not a problem with each note.
  commandWords(agent, context.cwd);
  const timeoutMs = typeof timeout === "string" ? parseDuration(timeout) : timeout;
  const { chosen, report } = choose(book, notes);
  const problems: Problem[] = [];
  for (const [index, { path, file, reading, digest }] of dryRun ? [] : chosen.entries()) {
    onProgress?.(`The agent reads ${file}`, index + 1, chosen.length, true);
    try {
      const text = readDocument(path);
      const earlier = book.answerFor(reading, file).finds;
      const run = { agent, timeoutMs, signal };
      const { finds, rejections, dropped } = await askAbout(context, { file, text, earlier }, run);
      const digestRead = digestOfNote(text);
      book.recordAnswer(digestRead, { finds, rejections });
      book.follow(path, digestRead);
      for (const { title, quote } of dropped) {
        const shown = truncate(quote, LONGEST_QUOTE_SHOWN);
        problems.push({
          path,
          message: `The agent's find "${title}" was dropped: its quote "${shown}" is not in the note.`,
        });
      }
    } catch (error) {
      if (signal?.aborted)
        throw new BlockerError("failed", "The scan was interrupted.", "The answers so far are kept.");
      book.recordFailure(digest);
      report.failed.push(path);
      problems.push({ path, message: `The agent did not read it: ${problemAt(path, error).message}` });
    }
    await book.save().catch((error) => problems.push(problemAt(context.store.paths.modelFinds, error)));
  }
  return { agent: report, problems };
}

type Chosen = PlacedNote & { digest: string; bytes: number };

/** Each text once. Those that an agent failed on come last, so that they cannot keep the others from their turn. */
function choose(book: FindBook, notes: readonly PlacedNote[]): { chosen: Chosen[]; report: AgentReport } {
  const texts = groupBy(notes, ({ unsure }) => unsure ?? "");
  texts.delete("");
  const unread = [...texts]
    .flatMap(([digest, [note]]): Chosen[] =>
      note && !book.hasAnswer(digest)
        ? [{ ...note, digest, bytes: statSync(note.path, { throwIfNoEntry: false })?.size ?? 0 }]
        : [],
    )
    .sort((a, b) => book.failureRank(a.digest) - book.failureRank(b.digest));
  const fitting = unread.filter(({ bytes }) => bytes <= LIMITS.bytes);
  const chosen = fitting.slice(0, LIMITS.notes);
  const report: AgentReport = {
    sent: chosen.map(({ path, bytes }) => ({ path, bytes })),
    failed: [],
    cached: texts.size - unread.length,
    waiting: fitting.slice(LIMITS.notes).map(({ path }) => path),
    too_large: unread.filter(({ bytes }) => bytes > LIMITS.bytes).map(({ path }) => path),
    limits: { ...LIMITS },
  };
  return { chosen, report };
}
