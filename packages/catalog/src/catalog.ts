import type { AttemptOutcome } from "@blocker/claims";
import type { Status } from "@blocker/render";
import type { RankedBlocker } from "@blocker/schema";
import type { Changed } from "./changes/commit.ts";
import type { Credentials } from "./changes/input.ts";
import type { AnswerOptions, Claimed, ClaimOptions } from "./changes/move.ts";
import type { Reported } from "./changes/report.ts";
import type { Report } from "./changes/report-draft.ts";
import { type Caller, type CatalogOptions, type Context, contextOf } from "./context.ts";
import { isPath } from "./find-project.ts";
import { sendNotices } from "./notices/send.ts";
import type { NoticeSettings } from "./notices/settings.ts";
import type { ProjectList } from "./projects.ts";
import type { Explanation } from "./queries/explain.ts";
import type { Filter } from "./queries/filter.ts";
import type { DependencyGraph, GraphOptions } from "./queries/graph.ts";
import { type Inbox, type InboxOptions, inbox } from "./queries/inbox.ts";
import { type BlockerList, type ListOptions, list, next, type Page } from "./queries/list.ts";
import { search } from "./queries/search.ts";
import { type Shown, show } from "./queries/show.ts";
import type { Similar } from "./queries/similar.ts";
import type { AddOptions } from "./registration.ts";
import type { Waited, WaitOptions } from "./wait.ts";

const moves = (): Promise<typeof import("./changes/move.ts")> => import("./changes/move.ts");
const corrections = (): Promise<typeof import("./changes/corrections.ts")> => import("./changes/corrections.ts");
const notices = (): Promise<typeof import("./notices/settings.ts")> => import("./notices/settings.ts");
const edges = (): Promise<typeof import("./changes/edges.ts")> => import("./changes/edges.ts");

/**
 * Every blocker in every registered project. Each answer matches the files at that moment, and has the shape
 * of the command's JSON. The heavier operations are loaded when first used, so that a command starts quickly.
 */
export class Catalog {
  readonly context: Context;

  constructor(context: Context) {
    this.context = context;
  }

  /** The same open catalog, with the rights of another caller. */
  actingAs(caller: Caller): Catalog {
    return new Catalog({ ...this.context, ...caller });
  }

  /** The same open catalog, whose changes refresh no view. It is for changes that another to the same blocker soon follows. */
  withoutViews(): Catalog {
    return new Catalog({ ...this.context, skipsViews: true });
  }

  /** The same open catalog, whose changes send no notice. One `sendNotices` afterwards sends them as a batch. */
  withoutNotices(): Catalog {
    return new Catalog({ ...this.context, holdsNotices: true });
  }

  /** What needs the owner, and how much agents can take. */
  async inbox(options: InboxOptions = {}): Promise<Inbox> {
    return inbox(this.context, await this.#scoped(options));
  }

  /** Open blockers, in the order to take them. */
  async list(options: ListOptions = {}): Promise<BlockerList> {
    return list(this.context, await this.#scoped(options));
  }

  async search(query: string, options: Filter & Page = {}): Promise<BlockerList> {
    return search(this.context, query, await this.#scoped(options));
  }

  /** Takes an ID, a slug or any unique part of one. */
  show(id: string): Promise<Shown> {
    return show(this.context, id);
  }

  async next(filter: Filter = {}): Promise<{ blocker: RankedBlocker | null }> {
    return next(this.context, await this.#scoped(filter));
  }

  /** The three blockers most like another, or like a text. */
  async similar(subject: { id: string } | { text: string }): Promise<{ matches: Similar[] }> {
    return (await import("./queries/similar.ts")).similar(this.context, subject);
  }

  async explain(id: string): Promise<Explanation> {
    return (await import("./queries/explain.ts")).explain(this.context, id);
  }

  async graph(options: GraphOptions = {}): Promise<DependencyGraph> {
    return (await import("./queries/graph.ts")).graph(this.context, await this.#scoped(options));
  }

  /** What SUPERVISOR-STATUS.json would hold if it were written now. */
  async status(): Promise<Status> {
    return (await import("./queries/status.ts")).status(this.context);
  }

  /** Records a blocker. The same title and ask as an open one creates nothing. */
  async report(report: Report): Promise<Reported> {
    return this.#noticed(await (await import("./changes/report.ts")).report(this.context, report));
  }

  /** Takes a blocker, or with no ID the next one. Every change while it is held needs the token. */
  async claim(id?: string, options: ClaimOptions = {}): Promise<Claimed> {
    return (await moves()).claim(this.context, id, await this.#scoped(options));
  }

  /** Moves a claimed blocker to in_progress, as a first note also does. */
  async start(id: string, options: Credentials & { playbook?: string | null }): Promise<Changed> {
    return (await moves()).start(this.context, id, options);
  }

  /** Adds lines to the resolution log that count as no attempt. */
  async log(
    id: string,
    lines: readonly string[],
    options: Credentials & { playbook?: string | null } = {},
  ): Promise<Changed> {
    return (await moves()).log(this.context, id, lines, options);
  }

  /** Records an attempt, which also renews the lease. */
  async note(id: string, text: string, options: Credentials & { outcome?: AttemptOutcome } = {}): Promise<Changed> {
    return (await moves()).note(this.context, id, text, options);
  }

  async renew(id: string, options: Credentials & Pick<ClaimOptions, "lease">): Promise<Changed> {
    return (await moves()).renew(this.context, id, options);
  }

  async release(id: string, options: Credentials & { note?: string }): Promise<Changed> {
    return this.#noticed(await (await moves()).release(this.context, id, options));
  }

  /** Closes it with proof, and tells those who waited. `evidence` is a file. */
  async resolve(id: string, options: Credentials & { proof: string; evidence?: string }): Promise<Changed> {
    return (await moves()).resolve(this.context, id, options);
  }

  /** Puts one question to the owner, and ends the claim. */
  async escalate(
    id: string,
    options: Credentials & { reason: string; detail: string; outcome?: "failed" | "deferred" },
  ): Promise<Changed> {
    return this.#noticed(await (await moves()).escalate(this.context, id, options));
  }

  /** The owner's word. It is the only way to resolve an approval, a decision, a payment or a legal question. */
  async answer(id: string, text: string, options: AnswerOptions = {}): Promise<Changed> {
    return (await moves()).answer(this.context, id, text, options);
  }

  /** Closes a blocker that no longer applies. Nobody is told that it was cleared. */
  async withdraw(id: string, options: Credentials & { reason: string }): Promise<Changed> {
    return (await moves()).withdraw(this.context, id, options);
  }

  /** The owner's word that it is no blocker. No scan brings it back, and nobody is told that it was cleared. */
  async dismiss(id: string, options: Credentials & { reason?: string } = {}): Promise<Changed> {
    return (await corrections()).dismiss(this.context, id, options);
  }

  /** The owner's choice of category, which no scan changes. Takes any unique part of one. */
  async categorize(id: string, category: string, options: Credentials = {}): Promise<Changed> {
    return this.#noticed(await (await corrections()).categorize(this.context, id, category, options));
  }

  async reopen(id: string, options: Credentials & { reason?: string } = {}): Promise<Changed> {
    return this.#noticed(await (await moves()).reopen(this.context, id, options));
  }

  async merge(id: string, into: string, options: Credentials = {}): Promise<Changed> {
    return (await edges()).merge(this.context, id, into, options);
  }

  async link(id: string, upstream: string, options: Credentials = {}): Promise<Changed> {
    return (await edges()).link(this.context, id, upstream, options);
  }

  async unlink(id: string, upstream: string, options: Credentials = {}): Promise<Changed> {
    return (await edges()).unlink(this.context, id, upstream, options);
  }

  /** Resolves when the blocker is no longer open, and rejects with `timeout` or `not_found`. */
  async wait(id: string, options: WaitOptions = {}): Promise<Waited> {
    return (await import("./wait.ts")).wait(this.context, id, options);
  }

  /** Calls `listener` soon after any process has changed a blocker, the registry or a view. Returns how to stop. */
  onChange(listener: () => void): () => void {
    return this.context.store.onChange(listener);
  }

  /** Stops watching. An open catalog keeps no process alive, so this matters only to one that opens many. */
  close(): void {
    this.context.store.close();
  }

  projects(): Promise<ProjectList> {
    return this.context.store.registry();
  }

  async addProjects(paths: readonly string[], options: AddOptions = {}): Promise<ProjectList> {
    return (await import("./projects.ts")).addProjects(this.context, paths, options);
  }

  async removeProjects(names: readonly string[]): Promise<ProjectList> {
    return (await import("./projects.ts")).removeProjects(this.context, names);
  }

  async addWorkstream(project: string, name: string, roots: readonly string[]): Promise<ProjectList> {
    return (await import("./projects.ts")).addWorkstream(this.context, project, name, roots);
  }

  async removeWorkstream(project: string, name: string): Promise<ProjectList> {
    return (await import("./projects.ts")).removeWorkstream(this.context, project, name);
  }

  /** Where notices go, without its secrets. */
  async notices(): Promise<NoticeSettings> {
    return (await notices()).show(this.context);
  }

  /** Takes a webhook's URL, or a program and its arguments. What the owner has not been told of goes out at once. */
  async setNotices(words: readonly string[]): Promise<NoticeSettings> {
    return (await notices()).set(this.context, words);
  }

  async stopNotices(): Promise<NoticeSettings> {
    return (await notices()).stop(this.context);
  }

  /** Sends a trial notice, and rejects if the channel does not take it. */
  async testNotices(): Promise<NoticeSettings> {
    return (await notices()).test(this.context);
  }

  /** Follows a change that can make a blocker need the owner. No other change waits for the channel. */
  async #noticed<T extends { warnings: string[] }>(changed: T): Promise<T> {
    if (!this.context.holdsNotices)
      changed.warnings.push(...(await sendNotices(this.context, { backsOff: true })).warnings);
    return changed;
  }

  /** A path in a git worktree names the project of its repository. Git's files are read only when a path is given. */
  async #scoped<T extends Pick<Filter, "project">>(options: T): Promise<T> {
    if (!options.project || !isPath(options.project)) return options;
    return {
      ...options,
      project: await (await import("./current-project.ts")).homePathOf(this.context, options.project),
    };
  }
}

/**
 * @example
 * const catalog = openCatalog({ home: "/tmp/agents" });
 * const { needs_you } = await catalog.inbox();
 */
export function openCatalog(options: CatalogOptions = {}): Catalog {
  return new Catalog(contextOf(options));
}
