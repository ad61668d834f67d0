import type { CatalogOptions } from "@blocker/catalog";

export interface ServerOptions extends Omit<CatalogOptions, "readOnly" | "watch"> {
  /** The script of the `blocker` command. Scans and patrols run in it, so that they hold up no request. */
  bin: string;
  /** Defaults to 127.0.0.1. */
  host?: string;
  /** 0 picks a free one. */
  port?: number;
  /** Further names by which clients reach the server, such as a proxy's. */
  allowHosts?: readonly string[];
  /** A duration such as `5m`; `0` is never. */
  scanEvery?: string;
  patrolEvery?: string;
  /** Hears of what failed in the background. */
  onWarning?(message: string): void;
}

export interface RunningServer {
  /** Such as `http://127.0.0.1:7447`. */
  url: string;
  /** The owner's. */
  token: string;
  agent_token: string;
  /** The dashboard, with the owner's token in its fragment. */
  page_url: string;
  tokens_path: string;
  close(): Promise<void>;
}

export const DEFAULTS = { host: "127.0.0.1", port: 7447, scanEvery: "5m", patrolEvery: "5m" };
