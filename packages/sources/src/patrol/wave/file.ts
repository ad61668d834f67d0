import { parseYaml } from "@blocker/markdown";
import { BlockerError } from "@blocker/schema";
import * as z from "zod/mini";
import { readDocument } from "../../document.ts";
import { count, duration, flag, maybe, name, names, oneOf, text, time } from "../fields.ts";
import { checked, parseJson, requireUniqueIds } from "../validate.ts";
import { typedFields } from "./typed-fields.ts";

const EXAMPLE = "For example: {window: 10m, nodes: [{id: api, pid: 4121, log: api.log, result: api.json}]}";

const NODE = typedFields({
  id: name,
  state: maybe(oneOf("running", "exited", "completed", "unknown")),
  pid: maybe(count),
  last_progress_at: maybe(time),
  log: maybe(text),
  error: maybe(text),
  result: maybe(text),
  consumed: maybe(flag),
  produces: maybe(names),
  waits_on: maybe(names),
  title: maybe(text),
});

const WAVE = typedFields({ name: maybe(text), window: maybe(duration), nodes: maybe(z.array(NODE)) });

export type DeclaredNode = z.infer<typeof NODE>;

export function readWaveFile(path: string): { window: number | undefined; nodes: DeclaredNode[] } {
  const content = readDocument(path);
  const { window, nodes = [] } = checked(
    WAVE,
    (/\.json$/i.test(path) ? parseJson(content) : parseYaml(content)) ?? {},
    EXAMPLE,
  );
  if (nodes.length === 0)
    throw new BlockerError("usage", "It lists no nodes. Which were dispatched, and how is each observed?", EXAMPLE);
  requireUniqueIds(nodes, "node");
  return { window, nodes };
}
