import { existsSync } from "node:fs";
import { join } from "node:path";
import { basesOf, matcherOf } from "../globs.ts";
import type { Root } from "../root.ts";
import { holdsDependencies, isAgentFolder, isNoteFolder, isReserved, isSkippedByName } from "./folders.ts";
import { type IgnoreRules, isIgnored, rulesInside } from "./gitignore.ts";

/** How a folder that the walk has entered is read. */
interface Entered {
  /** Entered only for the sake of `include`. */
  skipped: boolean;
  /** False inside a folder of notes that is read whatever git thinks of it. */
  obeysGit: boolean;
  rules: IgnoreRules | null;
}

const MARKDOWN = /\.(?:md|mdx|markdown)$/i;
/** What macOS and Emacs leave beside a file. */
const SIDE_FILE = /^\.[_#]/;

/** Decides which folders and files under a root are read as notes. A folder is asked about before its contents. */
export class NoteScope {
  readonly #root: Root;
  readonly #taskFolders: string[];
  readonly #includeBases: string[];
  readonly #isIncluded: (file: string) => boolean;
  readonly #isIncludedByExtension: (file: string) => boolean;
  readonly #entered = new Map<string, Entered>();

  constructor(root: Root, include: string[], taskFolders: string[]) {
    this.#root = root;
    this.#taskFolders = taskFolders;
    this.#includeBases = basesOf(include);
    this.#isIncluded = matcherOf(include);
    this.#isIncludedByExtension = matcherOf(include.filter((glob) => /[^/]\.[a-z]{1,5}$/i.test(glob)));
    this.#entered.set("", { skipped: false, obeysGit: true, rules: rulesInside(root.path, "", null) });
  }

  enters(folder: string, name: string): boolean {
    const path = join(this.#root.path, folder);
    if (this.isOffLimits(folder) || this.#root.otherProjects.has(path)) return false;
    const parent = this.#parentOf(folder, name);
    const ignored = parent.obeysGit && isIgnored(parent.rules, `${folder}/`);
    const skipped =
      parent.skipped || isSkippedByName(folder, name) || (ignored && !isNoteFolder(name)) || existsSync(`${path}/.git`);
    if (skipped && !this.#includeReaches(folder, name)) return false;
    const obeysGit = parent.obeysGit && !ignored && !skipped && !isAgentFolder(name);
    const rules = obeysGit ? rulesInside(path, `${folder}/`, parent.rules) : null;
    this.#entered.set(`${folder}/`, { skipped, obeysGit, rules });
    return true;
  }

  reads(file: string, name: string): boolean {
    const isWanted = MARKDOWN.test(name)
      ? !this.#parentOf(file, name).skipped || this.#isIncluded(file)
      : this.#isIncludedByExtension(file);
    return isWanted && !SIDE_FILE.test(name) && !this.#root.isExcluded(file);
  }

  /** Whether a broken link of this name is worth a word: not where a real file or folder would be skipped too. */
  minds(link: string, name: string): boolean {
    const { skipped, rules } = this.#parentOf(link, name);
    if (skipped || this.isOffLimits(link) || isSkippedByName(link, name) || SIDE_FILE.test(name)) return false;
    return isNoteFolder(name) || !isIgnored(rules, `${link}/`);
  }

  /** Whether a path is never read as a note, whatever includes it or links to it. */
  isOffLimits(path: string): boolean {
    return (
      isReserved(path) ||
      this.#taskFolders.some((folder) => `${path}/`.startsWith(`${folder}/`)) ||
      this.#root.isExcluded(path)
    );
  }

  /** Dependencies are too big to search on the chance of a wildcard: a glob must name them. */
  #includeReaches(folder: string, name: string): boolean {
    return this.#includeBases.some(
      (base) =>
        `${base}/`.startsWith(`${folder}/`) ||
        (!holdsDependencies(name) && (base === "" || folder.startsWith(`${base}/`))),
    );
  }

  #parentOf(path: string, name: string): Entered {
    return this.#entered.get(path.slice(0, -name.length)) as Entered;
  }
}
