import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { openCatalog, refreshEveryView, requireOwner } from "@blocker/catalog";
import { BlockerError, messageOf } from "@blocker/schema";
import type { PatrolResult } from "@blocker/stall-patrol";
import { getRequestListener } from "@hono/node-server";
import { DEFAULTS, type RunningServer, type ServerOptions } from "../types.ts";
import { createApp } from "./app.ts";
import { Chore, intervalOf } from "./chore.ts";
import { hostnameOf, isEveryAddress } from "./guards.ts";
import { loadTokens } from "./tokens.ts";

/** Longer than a proxy's usual minute, so that it never sends on a connection that is just being closed. */
const KEEP_ALIVE_MS = 65_000;

export async function serve(options: ServerOptions): Promise<RunningServer> {
  const { host = DEFAULTS.host, port = DEFAULTS.port, allowHosts = [], now, onWarning } = options;
  const scanEvery = intervalOf(options.scanEvery ?? DEFAULTS.scanEvery);
  const patrolEvery = intervalOf(options.patrolEvery ?? DEFAULTS.patrolEvery);
  const catalog = openCatalog({ ...options, watch: true });
  const { context } = catalog;
  const { home, serverTokens } = context.store.paths;
  // It would hand the owner's token to whoever started it.
  requireOwner(context, "serve");
  const tokens = loadTokens(serverTokens);

  const stop = new AbortController();
  const flags = ["--home", home, ...(now ? ["--now", context.now().toISOString()] : [])];
  const workplace = { ...options, flags, signal: stop.signal };
  const scan = new Chore(["scan"], workplace);
  // A patrol that knows its pace shows as overdue soon after the server has stopped.
  const pace = patrolEvery > 0 ? ["--every", `${patrolEvery}ms`, "--once"] : [];
  const patrol = new Chore<PatrolResult>(["patrol", ...pace], workplace);
  const app = createApp({ catalog, tokens, host, allowHosts, scan: () => scan.run(), patrol: () => patrol.run() });
  const server = createServer({ keepAliveTimeout: KEEP_ALIVE_MS }, getRequestListener(app.fetch));
  const inbox = await catalog.inbox({ limit: 0 });
  const address = await listen(server, host, port);
  const since = (time: string | null): number => context.now().getTime() - (Date.parse(time ?? "") || 0);
  // Files may have been edited while no server ran.
  const refreshed = refreshEveryView(context).catch((error) =>
    onWarning?.(`The views could not be written: ${messageOf(error)}`),
  );
  void scan.repeat(scanEvery, since(inbox.last_scanned_at));
  void patrol.repeat(patrolEvery, since(inbox.patrol.last_run_at));
  if (!/^(127\.|::1$)/.test(address.address)) {
    onWarning?.(`It listens on ${host} without TLS. Use it only on a network that you trust, or behind a proxy.`);
  }

  const url = `http://${isEveryAddress(host) ? DEFAULTS.host : hostnameOf(host)}:${address.port}`;
  return {
    url,
    token: tokens.owner,
    agent_token: tokens.agent,
    page_url: `${url}/#token=${tokens.owner}`,
    tokens_path: serverTokens,
    async close() {
      stop.abort();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await Promise.all([closed, refreshed]);
      catalog.close();
    },
  };
}

async function listen(server: Server, host: string, port: number): Promise<AddressInfo> {
  if (port > 65_535) throw new BlockerError("usage", `${port} is not a port.`, "Give one up to 65535, or 0 for any.");
  try {
    await once(server.listen(port, host), "listening");
    return server.address() as AddressInfo;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EADDRINUSE")
      throw new BlockerError("failed", `It cannot listen on ${host}: ${messageOf(error)}`, "Check --host and --port.");
    throw new BlockerError("failed", `Port ${port} is in use.`, "If that is not Blocker already, give --port 0.");
  }
}
