import { BlockerError, messageOf, type Problem, type Project } from "@blocker/schema";
import type { Cache } from "../cache/cache.ts";
import { FileMemo } from "../cache/file-memo.ts";
import { decode, readBytes, realPath } from "../read-file.ts";
import type { ParsedRegistry } from "./parse.ts";

export interface Registry {
  /** In the file's order, with real paths, each once. */
  projects: Project[];
  problems: Problem[];
}

/** Reads the registry again and again, and parses it only when it has changed. */
export class RegistryReader {
  readonly #path: string;
  readonly #cache: Cache;
  #memo: FileMemo | undefined;

  constructor(path: string, cache: Cache) {
    this.#path = path;
    this.#cache = cache;
  }

  async read(): Promise<Registry> {
    const path = this.#path;
    const { projects, faults } = await this.#parse();
    if (projects.length === 0 && faults.length > 0) throw unreadableRegistry(path, faults);
    const byPath = new Map<string, Project>();
    for (const project of projects.map(withRealPaths)) {
      if (!byPath.has(project.path)) byPath.set(project.path, project);
    }
    return { projects: [...byPath.values()], problems: faults.map((message) => ({ path, message })) };
  }

  async #parse(): Promise<ParsedRegistry> {
    const path = this.#path;
    this.#memo ??= new FileMemo(this.#cache, "registry", path);
    try {
      const parsed = await this.#memo.get(path, async () =>
        (await import("./parse.ts")).parseRegistry(decode(readBytes(path))),
      );
      this.#memo.save();
      return parsed;
    } catch (error) {
      // A home that is a file gives ENOTDIR, and is no empty home.
      const isAbsent = (error as NodeJS.ErrnoException).code === "ENOENT";
      return { projects: [], faults: isAbsent ? [] : [messageOf(error)] };
    }
  }
}

export function unreadableRegistry(path: string, faults: readonly string[]): BlockerError {
  const message = `The registry ${path} cannot be read. ${faults.join(" ")}`;
  return new BlockerError("invalid_file", message, "Mend the file by hand; it has been left as it is.");
}

export function withRealPaths(project: Project): Project {
  return {
    ...project,
    path: realPath(project.path),
    include: [...project.include],
    exclude: [...project.exclude],
    checkouts: project.checkouts.map(realPath),
    workstreams: project.workstreams.map(({ name, roots }) => ({ name, roots: roots.map(realPath) })),
  };
}
