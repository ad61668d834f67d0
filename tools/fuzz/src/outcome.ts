import { BlockerError } from "@blocker/schema";

export const RUNS = Number(process.env.FUZZ_RUNS ?? 200);
export const CRASH = /cannot read prop|is not a function|is not iterable|cannot destructure|call stack|invalid time/i;

/** Whether an input was read. A refusal must be one of ours, and no crash in disguise. */
export async function isAccepted(read: () => unknown): Promise<boolean> {
  try {
    await read();
    return true;
  } catch (error) {
    if (!(error instanceof BlockerError) || CRASH.test(error.message)) throw error;
    return false;
  }
}
