import type { Readable } from "node:stream";
import { BlockerError, MEGABYTE } from "@blocker/schema";

const LARGEST_MB = 32;
const PATIENCE_MS = 1500;
const PAUSE_MS = 20;

/** The JSON on a hook's stdin. It does not wait for the stream to close, and gives up on one that stays silent. */
export function readPayload(input: Readable): Promise<unknown> {
  const chunks: Buffer[] = [];
  let size = 0;
  let pause: NodeJS.Timeout | undefined;
  let deadline: NodeJS.Timeout | undefined;
  return new Promise((resolve, reject) => {
    const parse = (isFinal: boolean): void => {
      try {
        resolve(JSON.parse(new TextDecoder().decode(Buffer.concat(chunks))));
      } catch {
        // The parser's own message would quote the input, which may hold a secret.
        if (isFinal) reject(new BlockerError("usage", "No JSON event came on stdin."));
      }
    };
    deadline = setTimeout(parse, PATIENCE_MS, true);
    input.on("error", reject).on("end", () => parse(true));
    input.on("data", (chunk: Buffer) => {
      chunks.push(chunk);
      size += chunk.length;
      if (size > LARGEST_MB * MEGABYTE)
        reject(new BlockerError("limit_exceeded", `The event is over ${LARGEST_MB} MB.`));
      clearTimeout(pause);
      pause = setTimeout(parse, PAUSE_MS, false);
    });
  }).finally(() => {
    clearTimeout(pause);
    clearTimeout(deadline);
    input.destroy();
  });
}
