import type { Catalog } from "@blocker/catalog";
import type { PatrolResult } from "@blocker/stall-patrol";
import type { StandardSchemaWithJSON, ToolAnnotations } from "@modelcontextprotocol/server";
import * as z from "zod";
import { parseInput } from "../input.ts";

/** What a tool may use besides the catalog. */
export interface Call {
  /** The client has cancelled, or gone. */
  signal: AbortSignal;
  /** What the client calls itself, such as `claude-code`. */
  client: string;
  patrol(signal: AbortSignal): Promise<PatrolResult>;
}

interface Definition<Schema extends z.ZodObject> {
  description: string;
  input: Schema;
  readOnly?: boolean;
  run(catalog: Catalog, input: z.output<Schema>, call: Call): Promise<object>;
}

export interface Tool {
  config: { description: string; inputSchema: StandardSchemaWithJSON; annotations: ToolAnnotations };
  call(catalog: Catalog, input: unknown, call: Call): Promise<object>;
}

export function tool<Schema extends z.ZodObject>({ description, input, readOnly, run }: Definition<Schema>): Tool {
  const annotations = readOnly ? { readOnlyHint: true } : { destructiveHint: false };
  return {
    config: { description, inputSchema: advertised(input), annotations },
    call: async (catalog, given, call) => run(catalog, parseInput(input, given), call),
  };
}

/** A schema that the SDK lists but does not enforce, because its own refusals carry no code or hint. */
function advertised(schema: z.ZodObject): StandardSchemaWithJSON {
  const { $schema: _, ...json } = z.toJSONSchema(schema, { io: "input" });
  const jsonSchema = { input: () => json, output: () => json };
  return { "~standard": { version: 1, vendor: "blocker", validate: (value) => ({ value }), jsonSchema } };
}
