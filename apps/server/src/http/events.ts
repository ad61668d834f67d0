import type { Context } from "hono";
import { streamSSE } from "hono/streaming";
import type { Admitted } from "./guards.ts";

/** Proxies drop a stream that stays silent. */
const KEEP_ALIVE_MS = 25_000;

/** Sends `ready` once, then `change` after every change. A slow reader gets one event for all that it has missed. */
export function events(c: Context<Admitted>): Response {
  return streamSSE(c, async (stream) => {
    let event: "ready" | "change" | null = "ready";
    let wake = (): void => {};
    const stopListening = c.var.catalog.onChange(() => {
      event = "change";
      wake();
    });
    const keepAlive = setInterval(() => wake(), KEEP_ALIVE_MS).unref();
    stream.onAbort(() => wake());
    while (!stream.aborted) {
      const woken = new Promise<void>((resolve) => {
        wake = resolve;
      });
      const due = event;
      event = null;
      await (due ? stream.writeSSE({ event: due, data: "{}" }) : stream.write(":\n\n"));
      await woken;
    }
    clearInterval(keepAlive);
    stopListening();
  });
}
