import { readFileSync } from "node:fs";
import { join } from "node:path";
import { BlockerError, messageOf, unlessMissing } from "@blocker/schema";
import { homeTarget, writeDurably } from "@blocker/store";
import type { ModelFind, Rejection, RootReading } from "@blocker/triage";

/** Besides those of the notes' latest texts. They serve when a branch or an undo brings a text back. */
const PAST_ANSWERS_KEPT = 1000;
const FAILURES_KEPT = 1000;

interface Answer {
  finds: ModelFind[];
  rejections: Rejection[];
}

interface Saved {
  answers: [digest: string, finds: ModelFind[], rejections?: Rejection[]][];
  /** For each note, the text that a model read last. */
  latest: [path: string, digest: string][];
  /** The texts on which an agent failed, the latest last. */
  failures: string[];
}

/** What models found, by the digest of the text that they read. Only the holder of the scan's lock saves it. */
export class FindBook {
  readonly #path: string;
  readonly #answers: Map<string, Answer>;
  readonly #latest: Map<string, string>;
  #failures: string[];
  #changed = false;

  constructor(path: string) {
    const { answers, latest, failures } = read(path);
    this.#path = path;
    this.#answers = new Map(answers.map(([digest, finds, rejections = []]) => [digest, { finds, rejections }]));
    this.#latest = new Map(latest);
    this.#failures = failures;
  }

  hasAnswer(digest: string): boolean {
    return this.#answers.has(digest);
  }

  /** A note's last reading. A worktree's note that has had none takes that of the first checkout's. */
  answerFor({ root, standsFor }: RootReading, file: string): Answer {
    const digest = this.#latest.get(join(root, file)) ?? this.#latest.get(join(standsFor, file));
    return (digest && this.#answers.get(digest)) || { finds: [], rejections: [] };
  }

  /** Higher the more lately an agent failed on this text, and -1 if none did. */
  failureRank(digest: string): number {
    return this.#failures.indexOf(digest);
  }

  recordAnswer(digest: string, answer: Answer): void {
    this.#answers.set(digest, answer);
    this.#changed = true;
  }

  recordFailure(digest: string): void {
    this.#failures = [...this.#failures.filter((other) => other !== digest), digest].slice(-FAILURES_KEPT);
    this.#changed = true;
  }

  /** Ties a note to the answer for its present text, if there is one, wherever that text was read. */
  follow(path: string, digest: string): void {
    if (!this.#answers.has(digest) || this.#latest.get(path) === digest) return;
    this.#latest.set(path, digest);
    this.#changed = true;
  }

  async save(): Promise<void> {
    if (!this.#changed) return;
    const current = new Set(this.#latest.values());
    const past = [...this.#answers.keys()].filter((digest) => !current.has(digest));
    for (const digest of past.slice(0, -PAST_ANSWERS_KEPT)) this.#answers.delete(digest);
    const saved: Saved = {
      answers: [...this.#answers].map(([digest, { finds, rejections }]) => [digest, finds, rejections]),
      latest: [...this.#latest],
      failures: this.#failures,
    };
    await writeDurably(homeTarget(this.#path), JSON.stringify(saved));
    this.#changed = false;
  }
}

function read(path: string): Saved {
  try {
    const text = unlessMissing(() => readFileSync(path, "utf8"));
    const saved: Saved = text === null ? { answers: [], latest: [], failures: [] } : JSON.parse(text);
    if ([saved.answers, saved.latest, saved.failures].every(Array.isArray)) return saved;
    throw new Error("a list is missing");
  } catch (error) {
    throw new BlockerError(
      "invalid_file",
      `What models found cannot be read, so none was asked: ${messageOf(error)}.`,
      "Delete the file, and scan with --agent again.",
    );
  }
}
