import { labelKey } from "@blocker/markdown";
import { isRecord } from "@blocker/schema";
import * as z from "zod/mini";

type Parsed<Shape extends z.core.$ZodLooseShape> = z.ZodMiniType<z.output<z.ZodMiniObject<Shape, z.core.$strict>>>;

/** Exactly these fields, in any case and punctuation: `Waits on`, `waits-on` and `waitsOn` are all `waits_on`. */
export function typedFields<Shape extends z.core.$ZodLooseShape>(shape: Shape): Parsed<Shape> {
  const known = new Map(Object.keys(shape).map((field) => [labelKey(field), field]));
  const respelled = z.transform((input: unknown): unknown => {
    if (!isRecord(input)) return input;
    const fields = new Map<string, unknown>();
    for (const [key, value] of Object.entries(input)) {
      const field = known.get(labelKey(key)) ?? key;
      // A second spelling of one field stays as it is, and is refused.
      fields.set(fields.has(field) || Object.hasOwn(input, field) ? key : field, value);
    }
    return Object.fromEntries(fields);
  });
  return z.pipe(respelled, z.strictObject(shape) as Parsed<Shape>);
}
