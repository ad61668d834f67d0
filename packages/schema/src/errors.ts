/** Each error code, with the exit code that a command ends with. */
const EXIT_CODES = {
  failed: 1,
  not_found: 1,
  invalid_file: 1,
  duplicate_id: 1,
  limit_exceeded: 1,
  owner_only: 1,
  unauthorized: 1,
  forbidden: 1,
  cycle: 1,
  secret: 1,
  usage: 2,
  ambiguous: 2,
  scan_running: 3,
  claim_conflict: 3,
  token_required: 3,
  wrong_token: 3,
  wrong_status: 3,
  lock_timeout: 4,
  timeout: 4,
} as const;

export type ErrorCode = keyof typeof EXIT_CODES;

/** A failure with a code for programs, and a message and a next step for people. */
export class BlockerError extends Error {
  override readonly name = "BlockerError";
  readonly code: ErrorCode;
  readonly hint: string | null;

  constructor(code: ErrorCode, message: string, hint: string | null = null) {
    super(message);
    this.code = code;
    this.hint = hint;
  }

  get exitCode(): number {
    return EXIT_CODES[this.code];
  }

  toJSON(): { code: ErrorCode; message: string; hint: string | null } {
    return { code: this.code, message: this.message, hint: this.hint };
  }
}

/** Something wrong with one file or folder, which does not stop the rest. */
export interface Problem {
  path: string;
  /** The cause and, where there is one, the fix. */
  message: string;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function problemAt(path: string, error: unknown): Problem {
  const hint = error instanceof BlockerError && error.hint ? ` ${error.hint}` : "";
  return { path, message: messageOf(error) + hint };
}

/** Each problem once, however many readers met it. */
export function distinctProblems(problems: readonly Problem[]): Problem[] {
  return [...new Map(problems.map((problem) => [`${problem.path}\n${problem.message}`, problem])).values()];
}

/** Whether a system call failed because its path does not exist. */
export function isMissing(error: unknown): boolean {
  const code = (error as { code?: string } | null)?.code;
  return code === "ENOENT" || code === "ENOTDIR";
}

/** What `read` gives, or null when its path does not exist. */
export function unlessMissing<T>(read: () => T): T | null {
  try {
    return read();
  } catch (error) {
    if (isMissing(error)) return null;
    throw error;
  }
}

/** Like `Promise.all`, but it fails only once all have ended, so that none goes on after its lock is released. */
export async function allOrFirstFailure(tasks: readonly Promise<unknown>[]): Promise<void> {
  const failure = (await Promise.allSettled(tasks)).find((result) => result.status === "rejected");
  if (failure) throw failure.reason;
}
