import type { Catalog, Changed } from "@blocker/catalog";
import { BlockerError, messageOf, type RankedBlocker } from "@blocker/schema";
import type { RunContext } from "../run-context.ts";
import type { Question } from "./question.ts";

const RELEASE_TRIES = 3;

/** The run's hold on one blocker. Every change goes through it, and the one that ends it refreshes the views. */
export class Claim {
  readonly #run: RunContext;
  readonly #midway: Catalog;
  readonly #id: string;
  readonly #credentials: { token?: string; as: string };

  /** With no token it can still resolve an escalated blocker, which nobody holds. */
  constructor(run: RunContext, id: string, token?: string) {
    this.#run = run;
    this.#midway = run.catalog.withoutViews();
    this.#id = id;
    this.#credentials = { token, as: run.name };
  }

  static async take(run: RunContext, id: string): Promise<{ claim: Claim; blocker: RankedBlocker }> {
    const { blocker, token, warnings } = await run.catalog.withoutViews().claim(id, { as: run.name });
    run.warnings.push(...warnings);
    return { claim: new Claim(run, id, token as string), blocker: blocker as RankedBlocker };
  }

  /** With `isLong`, the views show it as in progress meanwhile. */
  start(playbook: string | null, isLong: boolean): Promise<Changed> {
    const catalog = isLong ? this.#run.catalog : this.#midway;
    return this.#noted(catalog.start(this.#id, { ...this.#credentials, playbook }));
  }

  async log(lines: readonly string[], playbook?: string): Promise<void> {
    if (lines.length > 0) await this.#noted(this.#midway.log(this.#id, lines, { ...this.#credentials, playbook }));
  }

  noteFailure(text: string): Promise<Changed> {
    return this.#noted(this.#midway.note(this.#id, text, { ...this.#credentials, outcome: "failed" }));
  }

  resolve(proof: string, evidence?: string): Promise<Changed> {
    return this.#noted(this.#run.catalog.resolve(this.#id, { ...this.#credentials, proof, evidence }));
  }

  escalate({ code, detail }: Question, outcome: "failed" | "deferred"): Promise<Changed> {
    return this.#noted(this.#run.catalog.escalate(this.#id, { ...this.#credentials, reason: code, detail, outcome }));
  }

  /** Never throws: it is the last thing done after any failure. */
  async release(note: string): Promise<void> {
    for (let tries = 1; ; tries++) {
      try {
        await this.#noted(this.#run.catalog.release(this.#id, { ...this.#credentials, note }));
        return;
      } catch (error) {
        const code = error instanceof BlockerError ? error.code : null;
        if (code === "lock_timeout" && tries < RELEASE_TRIES) continue;
        // With a wrong token, someone else has ended the claim already.
        if (code !== "wrong_token") this.#run.warnings.push(`${this.#id} could not be released: ${messageOf(error)}`);
        return;
      }
    }
  }

  async #noted(change: Promise<Changed>): Promise<Changed> {
    const changed = await change;
    this.#run.warnings.push(...changed.warnings);
    return changed;
  }
}
