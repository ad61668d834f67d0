import type { RankedBlocker } from "@blocker/schema";
import { type CatalogOptions, type Context, contextOf } from "./context.ts";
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

/**
 * Every blocker in every registered project. Each answer matches the files at that moment, and has the shape
 * of the command's JSON. The heavier operations are loaded when first used, so that a command starts quickly.
 */
export class Catalog {
  readonly context: Context;

  constructor(options: CatalogOptions) {
    this.context = contextOf(options);
  }

  /** What needs the owner, and how much agents can take. */
  inbox(options: InboxOptions = {}): Promise<Inbox> {
    return inbox(this.context, options);
  }

  /** Open blockers, in the order to take them. */
  list(options: ListOptions = {}): Promise<BlockerList> {
    return list(this.context, options);
  }

  search(query: string, options: Filter & Page = {}): Promise<BlockerList> {
    return search(this.context, query, options);
  }

  /** Takes an ID, a slug or any unique part of one. */
  show(id: string): Promise<Shown> {
    return show(this.context, id);
  }

  next(filter: Filter = {}): Promise<{ blocker: RankedBlocker | null }> {
    return next(this.context, filter);
  }

  /** The three blockers most like another, or like a text. */
  async similar(subject: { id: string } | { text: string }): Promise<{ matches: Similar[] }> {
    return (await import("./queries/similar.ts")).similar(this.context, subject);
  }

  async explain(id: string): Promise<Explanation> {
    return (await import("./queries/explain.ts")).explain(this.context, id);
  }

  async graph(options: GraphOptions = {}): Promise<DependencyGraph> {
    return (await import("./queries/graph.ts")).graph(this.context, options);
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
}

/**
 * @example
 * const catalog = openCatalog({ home: "/tmp/agents" });
 * const { needs_you } = await catalog.inbox();
 */
export function openCatalog(options: CatalogOptions = {}): Catalog {
  return new Catalog(options);
}
