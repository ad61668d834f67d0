import type { Status } from "@blocker/render";
import { EventSourceParserStream } from "eventsource-parser/stream";
import { Shared } from "../shared.ts";
import { asApiError, get, request } from "./api.ts";
import { paced, sleep } from "./paced.ts";
import type { Fault, Reading } from "./reading.ts";

const RECONNECT_MS = 2000;
/** A lease runs out with no event, and a connection may die without closing. */
const RECHECK_MS = 30_000;

/** Counts the times that the catalog may have changed. */
export const changes = new Shared(0);

let refresh = (): void => {};

/** Has everything on screen read again. */
export function noteChange(): void {
  changes.set(changes.get() + 1);
  refresh();
}

/** Reads the status now, and again whenever the server says that something changed. */
export async function followServer(report: (reading: Reading) => void): Promise<never> {
  refresh = paced(async () => {
    try {
      report({ status: await get<Status>("status") });
    } catch (error) {
      report({ fault: faultOf(error) });
    }
  });
  refresh();
  setInterval(noteChange, RECHECK_MS);
  while (true) {
    // Why the stream broke is for the next reading of the status to say.
    await listen().catch(() => {});
    refresh();
    await sleep(RECONNECT_MS);
  }
}

/** EventSource cannot send a header, so the stream is fetched. */
async function listen(): Promise<void> {
  const { body } = await request("events");
  const events = body?.pipeThrough(new TextDecoderStream()).pipeThrough(new EventSourceParserStream()).getReader();
  // For whatever happened while nobody listened.
  noteChange();
  for (let next = await events?.read(); next?.value; next = await events?.read()) {
    if (next.value.event === "change") noteChange();
  }
}

function faultOf(error: unknown): Fault {
  const { code, message, hint } = asApiError(error);
  const command = "blocker serve";
  if (code === "unauthorized")
    return { message: "This tab has no valid token. Open the whole address that the server printed.", command };
  if (code === "unreachable") return { message: "The server does not answer. This page keeps trying.", command };
  return { message: `${message} ${hint ?? ""}` };
}
