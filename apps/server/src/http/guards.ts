import { hostname, networkInterfaces } from "node:os";
import type { Catalog } from "@blocker/catalog";
import { BlockerError } from "@blocker/schema";
import type { MiddlewareHandler } from "hono";
import { roleOf, type Tokens } from "./tokens.ts";

const LOOPBACK = ["localhost", "127.0.0.1", "[::1]"];
const EVERY_ADDRESS = ["0.0.0.0", "[::]"];

/** What a request carries once its token is known: the catalog, with that caller's rights. */
export interface Admitted {
  Variables: { catalog: Catalog };
}

/** A name or an address as URLs spell it. */
export function hostnameOf(host: string): string {
  const spellings = [`http://[${host}]`, `http://${host}`];
  const url = spellings.find((spelling) => URL.canParse(spelling));
  if (url && !host.includes("/")) return new URL(url).hostname;
  throw new BlockerError("usage", `"${host}" is not a host.`, "Give a name or an address, such as box.example.com.");
}

export function isEveryAddress(host: string): boolean {
  return EVERY_ADDRESS.includes(hostnameOf(host));
}

/** Keeps other sites' pages out, whether they call across origins or point their own name at this machine. */
export function refuseForeigners(listeningOn: string, allowHosts: readonly string[]): MiddlewareHandler {
  const addresses = Object.values(networkInterfaces()).flatMap((each = []) => each.map(({ address }) => address));
  const own = isEveryAddress(listeningOn) ? [hostname(), ...addresses] : [listeningOn];
  const allowed = allowHosts.map(hostnameOf);
  const known = new Set([...LOOPBACK, ...own.map(hostnameOf), ...allowed]);
  const hint = "If that name is yours, start the server with --allow-host <name>.";
  return ({ req }, next) => {
    const host = parseUrl(`http://${req.header("host") ?? ""}`);
    if (!host || !known.has(host.hostname)) throw new BlockerError("forbidden", "The Host is not this server's.", hint);
    const origin = req.header("origin");
    if (origin === undefined) return next();
    const from = parseUrl(origin);
    // A proxy may have put the server's own address in Host.
    if (from && (from.host === host.host || allowed.includes(from.hostname))) return next();
    throw new BlockerError("forbidden", "The request comes from another site's page.", hint);
  };
}

export function requireToken(catalog: Catalog, tokens: Tokens): MiddlewareHandler<Admitted> {
  return (c, next) => {
    const role = roleOf(tokens, /^Bearer +(\S+)$/i.exec(c.req.header("authorization") ?? "")?.[1] ?? "");
    if (!role) {
      c.header("WWW-Authenticate", 'Bearer realm="blocker"');
      throw new BlockerError(
        "unauthorized",
        "The token is missing or wrong.",
        "Send the header `Authorization: Bearer <token>`. `blocker serve` says where the tokens are.",
      );
    }
    c.set("catalog", catalog.actingAs({ agent: role === "agent" }));
    return next();
  };
}

function parseUrl(text: string): URL | null {
  return URL.canParse(text) ? new URL(text) : null;
}
