import { type Context, Hono } from "hono";
import * as z from "zod";
import { filter, oneOrMore, optionalText, parseInput } from "../input.ts";
import type { Admitted } from "./guards.ts";

/** Short enough for the usual time limits of proxies and clients. */
const DEFAULT_WAIT = "50s";

const { project, workstream } = filter;
const count = z.string().regex(/^\d+$/, "Give a whole number").transform(Number).optional();
const flag = z.stringbool({ truthy: ["", "true", "1"], falsy: ["false", "0"] }).optional();

const inboxQuery = z.strictObject({ project, workstream, limit: count });
const listQuery = z.strictObject({
  q: optionalText,
  all: flag,
  status: oneOrMore,
  ...filter,
  limit: count,
  offset: count,
});
const nextQuery = z.strictObject(filter);
const graphQuery = z.strictObject({ project, all: flag, format: z.enum(["mermaid", "dot"]).optional() });
const similarQuery = z.strictObject({ text: z.string() });
const waitQuery = z.strictObject({ timeout: z.string().default(DEFAULT_WAIT) });

export const reads = new Hono<Admitted>()
  .get("/inbox", async (c) => c.json(await c.var.catalog.inbox(queryOf(c, inboxQuery))))
  .get("/status", async (c) => c.json(await c.var.catalog.status()))
  .get("/projects", async (c) => c.json(await c.var.catalog.projects()))
  .get("/next", async (c) => c.json(await c.var.catalog.next(queryOf(c, nextQuery))))
  .get("/graph", async (c) => c.json(await c.var.catalog.graph(queryOf(c, graphQuery))))
  .get("/similar", async (c) => c.json(await c.var.catalog.similar(queryOf(c, similarQuery))))
  .get("/blockers", async (c) => {
    const { q, ...options } = queryOf(c, listQuery);
    return c.json(await (q ? c.var.catalog.search(q, options) : c.var.catalog.list(options)));
  })
  .get("/blockers/:id", async (c) => c.json(await c.var.catalog.show(c.req.param("id"))))
  .get("/blockers/:id/similar", async (c) => c.json(await c.var.catalog.similar(c.req.param())))
  .get("/blockers/:id/explain", async (c) => c.json(await c.var.catalog.explain(c.req.param("id"))))
  .get("/blockers/:id/wait", async (c) =>
    c.json(await c.var.catalog.wait(c.req.param("id"), { ...queryOf(c, waitQuery), signal: c.req.raw.signal })),
  );

/** A parameter that is repeated becomes a list. */
function queryOf<Schema extends z.ZodObject>({ req }: Context, schema: Schema): z.output<Schema> {
  const entries = Object.entries(req.queries()).map(([name, values]) => [name, values.length > 1 ? values : values[0]]);
  return parseInput(schema, Object.fromEntries(entries));
}
