import type { Catalog } from "@blocker/catalog";
import { type Context, type Handler, Hono } from "hono";
import * as z from "zod";
import { filter, oneOrMore, optionalText, parseInput } from "../input.ts";
import { moreAfter, waitedReply } from "../wording.ts";
import type { Admitted } from "./guards.ts";

/** Short enough for the usual time limits of proxies and clients. */
const DEFAULT_WAIT = "50s";

const { project, workstream } = filter;
const count = z.string().regex(/^\d+$/, "Give a whole number").transform(Number).optional();
const flag = z.stringbool({ truthy: ["", "true", "1"], falsy: ["false", "0"] }).optional();
const format = z.enum(["mermaid", "dot"]).optional();
const listing = { q: optionalText, all: flag, status: oneOrMore, ...filter, limit: count, offset: count };

const READS = {
  "/inbox": read({ project, workstream, limit: count }, (catalog, query) => catalog.inbox(query)),
  "/status": read({}, (catalog) => catalog.status()),
  "/projects": read({}, (catalog) => catalog.projects()),
  "/next": read(filter, (catalog, query) => catalog.next(query)),
  "/graph": read({ project, all: flag, format }, (catalog, query) => catalog.graph(query)),
  "/similar": read({ text: z.string() }, (catalog, query) => catalog.similar(query)),
  "/blockers": read(listing, async (catalog, { q, ...options }) => {
    const list = await (q ? catalog.search(q, options) : catalog.list(options));
    return { ...list, more: moreAfter(options.offset ?? 0, list.blockers.length, list.total) };
  }),
  "/blockers/:id": read({}, (catalog, _, req) => catalog.show(req.param("id"))),
  "/blockers/:id/similar": read({}, (catalog, _, req) => catalog.similar({ id: req.param("id") })),
  "/blockers/:id/explain": read({}, (catalog, _, req) => catalog.explain(req.param("id"))),
  "/blockers/:id/wait": read({ timeout: z.string().default(DEFAULT_WAIT) }, (catalog, query, req) =>
    catalog.wait(req.param("id"), { ...query, signal: req.raw.signal }).then(waitedReply),
  ),
};

export const reads = new Hono<Admitted>();

for (const [path, handler] of Object.entries(READS)) reads.get(path, handler);

function read<Shape extends z.ZodRawShape>(
  parameters: Shape,
  answer: (
    catalog: Catalog,
    query: z.output<z.ZodObject<Shape, z.core.$strict>>,
    req: Context<Admitted, "/:id">["req"],
  ) => Promise<object>,
): Handler<Admitted, "/:id"> {
  const schema = z.strictObject(parameters);
  return async (c) => c.json(await answer(c.var.catalog, parseInput(schema, queryOf(c)), c.req));
}

/** A parameter that is repeated becomes a list. */
function queryOf({ req }: Context): object {
  const entries = Object.entries(req.queries()).map(([name, values]) => [name, values.length > 1 ? values : values[0]]);
  return Object.fromEntries(entries);
}
