import { type Catalog, requireOwner } from "@blocker/catalog";
import { livePage } from "@blocker/dashboard";
import { BlockerError, type ErrorCode, MEGABYTE } from "@blocker/schema";
import type { PatrolResult } from "@blocker/stall-patrol";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { type Context, Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import { secureHeaders } from "hono/secure-headers";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { createMcpServer } from "../mcp/server.ts";
import { failureReply } from "../wording.ts";
import { changes } from "./changes.ts";
import { events } from "./events.ts";
import { type Admitted, refuseForeigners, requireToken } from "./guards.ts";
import { reads } from "./reads.ts";
import type { Tokens } from "./tokens.ts";

const STATUSES: Partial<Record<ErrorCode, ContentfulStatusCode>> = {
  usage: 400,
  ambiguous: 400,
  unauthorized: 401,
  forbidden: 403,
  owner_only: 403,
  not_found: 404,
  timeout: 408,
  claim_conflict: 409,
  token_required: 409,
  wrong_token: 409,
  wrong_status: 409,
  cycle: 409,
  duplicate_id: 409,
  invalid_file: 409,
  scan_running: 409,
  limit_exceeded: 413,
  secret: 422,
  lock_timeout: 503,
};

export interface AppOptions {
  catalog: Catalog;
  tokens: Tokens;
  host: string;
  allowHosts: readonly string[];
  scan(): Promise<object>;
  patrol(): Promise<PatrolResult>;
}

export function createApp({ tokens, host, allowHosts, scan, patrol, ...options }: AppOptions): Hono<Admitted> {
  const catalog = options.catalog.actingAs({ remote: true });
  const mcp = createMcpHandler(() => createMcpServer(catalog, patrol));
  const page = livePage();
  const app = new Hono<Admitted>();

  app.use(secureHeaders({ strictTransportSecurity: false, xFrameOptions: "DENY" }), (c, next) => {
    c.header("Cache-Control", "no-store");
    return next();
  });
  app.use(refuseForeigners(host, allowHosts));
  app.get("/", (c) => c.html(page.html, 200, { "Content-Security-Policy": page.csp }));

  app.use(requireToken(catalog, tokens), bodyLimit({ maxSize: MEGABYTE, onError: refuseLargeBody }));
  app.all("/mcp", (c) => mcp.fetch(c.req.raw));
  app.route("/api", reads).route("/api", changes).get("/api/events", events);
  app.post("/api/scan", async (c) => {
    requireOwner(c.var.catalog.context, "scan");
    return c.json(await scan());
  });

  app.notFound(({ req }) => {
    throw new BlockerError("not_found", `There is no ${req.method} ${req.path}.`, "Try GET /api/inbox.");
  });
  return app.onError((cause, c) => {
    const error = failureReply(cause);
    return c.json({ error }, STATUSES[error.code] ?? 500);
  });
}

function refuseLargeBody(c: Context): never {
  // The rest is never read, so the connection cannot be used again.
  c.header("Connection", "close");
  throw new BlockerError("limit_exceeded", "The body is larger than the limit of 1 MB.", "Send less text.");
}
