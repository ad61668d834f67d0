import { dirname, resolve } from "node:path";
import { type Blocker, DEFAULT_WORKSTREAM, isInside, type Project } from "@blocker/schema";

export type Scoped = Pick<Blocker, "project_path" | "workstream" | "external_dirs">;

/** What the check needs to know of the machine. */
export interface Disk {
  /** What `~` stands for. */
  userHome: string;
  /** An absolute path with its links followed and each `..` applied after them, as far as the path exists. */
  realPath(path: string): string;
  exists(path: string): boolean;
}

const WORD = /[^\s"'`()<>[\]{}|,;=*]+/g;
const REST_OF_WORD = new RegExp(`^${WORD.source}`);
const QUOTES = "\"'`";
const WEB_ADDRESS = /\b(?!file:)[a-z][a-z\d+.-]{1,20}:\/\/[^\s"'`<>]*/gi;
/** `/login`, `/api/users` and a slash command such as `/plan:phase`. */
const ROUTE = /^\/(?:api\/|v\d{1,2}\/|[\w:-]*$)/;
const USUAL_FOLDER = /^(?:etc|home|media|mnt|opt|root|srv|tmp|usr|var|Users|Volumes)$/;
const OWN_HOME = /^(?:~|\$HOME|%USERPROFILE%|\$env:USERPROFILE)(?=[/\\]|$)/;
const OTHERS_HOME = /^~(?=[a-z_][\w.-]*\/)/i;
const HTTP_METHOD = /^(?:GET|HEAD|POST|PUT|PATCH|DELETE)$/;

/** The folders in which work on one blocker may happen: its project, its workstream's roots and its `external_dirs`. */
export class Scope {
  readonly roots: string[];
  readonly #base: string;
  readonly #disk: Disk;
  readonly #realRoots: string[];

  constructor(blocker: Scoped, project: Project | undefined, disk: Disk) {
    this.#base = blocker.project_path;
    this.#disk = disk;
    const external = blocker.external_dirs.map((folder) => resolve(this.absolute(folder)));
    this.roots = [...new Set([...registeredRoots(blocker, project), ...external])];
    this.#realRoots = this.roots.map((root) => disk.realPath(root));
  }

  /** A relative path is taken from the project's root. `..` is kept, since it may follow a link. */
  absolute(path: string): string {
    const { userHome } = this.#disk;
    if (OWN_HOME.test(path)) return path.replace(OWN_HOME, () => userHome);
    if (OTHERS_HOME.test(path)) return `${dirname(userHome)}/${path.slice(1)}`;
    return /^(?:[a-z]:)?[/\\]/i.test(path) ? path : `${this.#base}/${path}`;
  }

  /** Compares real paths by whole segments, so neither a link nor `/code/shop-old` passes for `/code/shop`. */
  allows(path: string): boolean {
    const real = this.#disk.realPath(this.absolute(path));
    return this.#realRoots.some((root) => isInside(root, real));
  }

  /** The paths that a text names outside the scope. */
  strays(text: string): string[] {
    return [...new Set(this.#pathsIn(text.replace(WEB_ADDRESS, " ")))].filter((path) => !this.allows(path));
  }

  *#pathsIn(text: string): Generator<string> {
    const words = new RegExp(WORD);
    let before = "";
    for (let match = words.exec(text); match; match = words.exec(text)) {
      const word = this.#widened(text, match.index, match[0]);
      words.lastIndex = match.index + word.length;
      const path = word.replace(/^file:(?:\/\/)?/i, "").replace(/(?<![./])[.:!?]{1,3}$/, "");
      const isRoute = (ROUTE.test(path) || HTTP_METHOD.test(before)) && !this.#leadsToDisk(path);
      if (!isRoute && (/[/\\]/.test(path) || path === "..")) yield path;
      before = word;
    }
  }

  /** What looks like a route is a path after all when it starts in a folder or climbs out of one. */
  #leadsToDisk(path: string): boolean {
    const segments = path.split("/");
    const [lead, top = ""] = segments;
    if (lead !== "" || segments.includes("..")) return true;
    return top !== "" && (USUAL_FOLDER.test(top) || this.#disk.exists(`/${top}`));
  }

  /** A path has spaces in it when it is quoted, or when its root has. */
  #widened(text: string, start: number, word: string): string {
    const root = this.roots.find((one) => one.length > word.length && text.startsWith(one, start));
    if (root) return root + (REST_OF_WORD.exec(text.slice(start + root.length))?.[0] ?? "");
    const mark = text[start - 1] ?? " ";
    const end = QUOTES.includes(mark) && /^[~./]/.test(word) ? text.indexOf(mark, start) : -1;
    const quoted = text.slice(start, Math.max(start, end));
    // A quoted command line may hold several paths, each of which must be judged.
    return quoted.length > word.length && !/\s[~./-]|\n/.test(quoted) ? quoted : word;
  }
}

/** The part of a blocker's scope that the owner's registry grants, rather than its own file. */
export function registeredRoots({ project_path, workstream }: Scoped, project: Project | undefined): string[] {
  const own = project?.workstreams.find(({ name }) => name === (workstream ?? DEFAULT_WORKSTREAM));
  return [...new Set([project_path, ...(project?.checkouts ?? []), ...(own?.roots ?? [])])];
}
