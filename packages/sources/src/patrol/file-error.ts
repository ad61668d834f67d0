import { getSystemErrorMap } from "node:util";
import { BlockerError, messageOf } from "@blocker/schema";

/** An error's cause as a clause, without a system call's code, name and path: `permission denied`. */
export function plainCause(error: unknown): string {
  const { errno = 0 } = error as NodeJS.ErrnoException;
  return getSystemErrorMap().get(errno)?.[1] ?? messageOf(error).replace(/\.$/, "");
}

/** Why a file or folder that the user named was not read. */
export function notRead(error: unknown): BlockerError {
  if ((error as NodeJS.ErrnoException).code === "ENOENT")
    return new BlockerError("not_found", "Not read: it does not exist.", "Check its path.");
  if (!(error instanceof BlockerError)) return new BlockerError("invalid_file", `Not read: ${plainCause(error)}.`);
  // The usual hint is about a project's globs, which do not apply to these files.
  return error.code === "limit_exceeded" ? new BlockerError(error.code, error.message) : error;
}

export function readOrExplain<T>(read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw notRead(error);
  }
}
