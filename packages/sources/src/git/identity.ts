import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { realPathOrNull } from "../files.ts";
import { type Repository, repositoryAt, repositoryOf } from "./repository.ts";

const URL_FORM = /^[a-z][a-z\d+.-]*:\/\/(?:[^/]*@)?([^/:@]*)(?::\d*)?(\/[^?#]*)/i;
/** `git@host:owner/name`. One letter before the colon is a Windows drive. */
const SCP_FORM = /^(?:[^/@]*@)?([^/:@]{2,}):(.*)/;

/** Names for a repository: its own folder, the folders that it was cloned through, and the remote where they end. */
export function namesOf(repository: Repository, top: string): string[] {
  const names = new Set<string>();
  let [current, folder]: [Repository | null, string] = [repository, top];
  while (current && !names.has(`dir:${current.commonDir}`)) {
    names.add(`dir:${current.commonDir}`);
    if (!current.origin) break;
    const local = localPathOf(current.origin);
    if (local === null) return [...names, ...remoteNames(current.origin)];
    const path: string = resolve(folder, local);
    folder = realPathOrNull(path) ?? realPathOrNull(`${path}.git`) ?? path;
    current = repositoryOf(folder) ?? repositoryAt(folder);
    // Two clones of a repository that has gone still belong together.
    if (!current) names.add(`dir:${folder}`);
  }
  return [...names];
}

function localPathOf(origin: string): string | null {
  if (origin.startsWith("file:///")) return fileURLToPath(origin);
  return origin.includes("://") || SCP_FORM.test(origin) ? null : origin;
}

/** The same for the ssh and https spellings of an address, and free of credentials. */
function remoteNames(origin: string): string[] {
  const [, host, path] = (origin.includes("://") ? URL_FORM : SCP_FORM).exec(origin) ?? [];
  if (!host || !path) return [];
  const parts = [host.replace(/^(?:ssh|www)\./i, ""), ...path.split("/").filter(Boolean)];
  return [
    `remote:${parts
      .join("/")
      .toLowerCase()
      .replace(/\.git$/, "")}`,
  ];
}
