import { fstatSync, writeSync } from "node:fs";

const STDOUT = 1;

let isStreaming = false;

/** Resolves once the text has been handed over, so that a slow reader holds us back. */
export function print(text: string | Uint8Array): Promise<void> {
  if (!isStreaming) process.stdout.on("error", endIfUnread);
  isStreaming = true;
  return new Promise((resolve) => process.stdout.write(text, () => resolve()));
}

/**
 * The same for a program that reads us. Opening a stream on a pipe loads Node's networking, which takes a tenth as long
 * as Node's whole start, so it is left for a terminal and for what a full pipe does not take.
 */
export function printForProgram(text: string): Promise<void> {
  if (isStreaming || fstatSync(STDOUT).isCharacterDevice()) return print(text);
  const bytes = Buffer.from(text);
  let written = 0;
  try {
    while (written < bytes.length) written += writeSync(STDOUT, bytes, written);
    return Promise.resolve();
  } catch {
    // The stream waits for a full pipe, and meets any other fault again.
    return print(bytes.subarray(written));
  }
}

function endIfUnread(error: NodeJS.ErrnoException): void {
  // The reader, such as `head`, has all that it wants.
  if (error.code === "EPIPE") process.exit();
  throw error;
}
