import type { Catalog, Credentials } from "@blocker/catalog";
import { BlockerError } from "@blocker/schema";
import { type Context, type Handler, Hono } from "hono";
import * as z from "zod";
import { actor, filter, lease, optionalText, parseInput, report, reportOf } from "../input.ts";
import { reportedReply } from "../wording.ts";
import type { Admitted } from "./guards.ts";

const text = z.string();
const flag = z.boolean().optional();
const credentials = z.strictObject({ token: optionalText, force: flag, ...actor });
const claimBody = credentials.omit({ token: true }).extend({ lease });
const claimNextBody = claimBody.extend(filter);
const answerBody = credentials.extend({ text, decline: flag, return: flag, remember: flag });

const MOVES = {
  claim: move(claimBody, (catalog, id, body) => catalog.claim(id, body)),
  note: move(credentials.extend({ text }), (catalog, id, body) => catalog.note(id, body.text, body)),
  renew: move(credentials.extend({ lease }), (catalog, id, body) => catalog.renew(id, body)),
  release: move(credentials.extend({ note: optionalText }), (catalog, id, body) => catalog.release(id, body)),
  resolve: move(credentials.extend({ proof: text }), (catalog, id, body) => catalog.resolve(id, body)),
  escalate: move(credentials.extend({ reason: text, detail: text }), (catalog, id, body) => catalog.escalate(id, body)),
  answer: move(answerBody, (catalog, id, body) => catalog.answer(id, body.text, body)),
  dismiss: move(credentials.extend({ reason: optionalText }), (catalog, id, body) => catalog.dismiss(id, body)),
  categorize: move(credentials.extend({ category: text }), (catalog, id, body) =>
    catalog.categorize(id, body.category, body),
  ),
  reopen: move(credentials.extend({ reason: optionalText }), (catalog, id, body) => catalog.reopen(id, body)),
  merge: move(credentials.extend({ into: text }), (catalog, id, body) => catalog.merge(id, body.into, body)),
  link: move(credentials.extend({ upstream: text }), (catalog, id, body) => catalog.link(id, body.upstream, body)),
  unlink: move(credentials.extend({ upstream: text }), (catalog, id, body) => catalog.unlink(id, body.upstream, body)),
};

export const changes = new Hono<Admitted>()
  .post("*", ({ req }, next) => {
    const [name] = Object.keys(req.queries());
    if (name === undefined) return next();
    // Ignoring it, `/claim?project=shop` would take another project's blocker.
    throw new BlockerError(
      "usage",
      `A POST takes no parameter, such as ${name}.`,
      "Give it as a key of the JSON body.",
    );
  })
  .post("/blockers", async (c) => {
    const reported = await c.var.catalog.report(reportOf(await bodyOf(c, report)));
    return c.json(reportedReply(reported), reported.created ? 201 : 200);
  })
  .post("/claim", async (c) => c.json(await c.var.catalog.claim(undefined, await bodyOf(c, claimNextBody))));

for (const [name, handler] of Object.entries(MOVES)) changes.post(`/blockers/:id/${name}`, handler);

function move<Schema extends z.ZodObject>(
  schema: Schema,
  make: (catalog: Catalog, id: string, body: z.output<Schema>) => Promise<object>,
): Handler<Admitted, "/:id"> {
  return async (c) => c.json(await make(c.var.catalog, c.req.param("id"), await bodyOf(c, schema)));
}

/** The owner's changes are logged as the owner's, unless they give another name. */
async function bodyOf<Schema extends z.ZodObject>(c: Context<Admitted>, schema: Schema): Promise<z.output<Schema>> {
  const signature: Credentials = c.var.catalog.context.agent ? {} : { as: "owner" };
  return { ...signature, ...parseInput(schema, parseJson(new TextDecoder().decode(await c.req.arrayBuffer()))) };
}

function parseJson(body: string): unknown {
  try {
    return body.trim() === "" ? {} : JSON.parse(body);
  } catch {
    throw new BlockerError("usage", "The body is not JSON.", 'Send an object, such as {"text": "Use Postgres"}.');
  }
}
