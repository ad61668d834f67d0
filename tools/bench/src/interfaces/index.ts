import type { Outcome } from "../rig.ts";
import type { World } from "../world.ts";
import { type ApiCall, openApi } from "./api.ts";
import { openCli } from "./cli.ts";
import { openHook } from "./hook.ts";
import { type LibraryCall, openLibrary } from "./library.ts";
import { openMcp, openMcpOverHttp, type ToolCall } from "./mcp.ts";
import { openPageFromDisk, openServedPage, type Visit } from "./page.ts";
import { openPeer } from "./peer.ts";

/** What a request looks like in each interface. */
export interface Requests {
  cli: string[];
  hook: object;
  library: LibraryCall;
  mcp: ToolCall;
  "mcp-http": ToolCall;
  api: ApiCall;
  page: Visit;
  "page-disk": Visit;
  peer: string[];
}

export type Via = keyof Requests;

/** Open for all the runs of one operation. */
export interface Connection<Request> {
  /** How many runs come first, metered, and do not count. One by default. */
  warmUps?: number;
  /** With `metered`, it also gives CPU time and peak memory if it can, even at some cost in time. */
  send(request: Request, metered: boolean): Outcome | Promise<Outcome>;
  close?(): void | Promise<void>;
}

export const INTERFACES: { [V in Via]: (world: World) => Connection<Requests[V]> | Promise<Connection<Requests[V]>> } =
  {
    cli: openCli,
    hook: openHook,
    library: openLibrary,
    mcp: openMcp,
    "mcp-http": openMcpOverHttp,
    api: openApi,
    page: openServedPage,
    "page-disk": openPageFromDisk,
    peer: openPeer,
  };
