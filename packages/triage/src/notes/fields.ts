import type { Block } from "./outline/block.ts";
import { labelOf } from "./outline/lines.ts";
import { FIELDS, type FieldKind } from "./vocabulary/fields.ts";

const KINDS = Object.keys(FIELDS) as FieldKind[];
const MAX_LABEL_WORDS = 7;

/** What kind of field a labelled line, a cell or a subheading is. */
export function fieldKind(block: Block): FieldKind | null {
  const isTitle = block.kind === "heading" || block.bold === block.text;
  const label = block.label ?? (isTitle ? labelOf(block.text) : block.bold && labelOf(block.bold));
  if (label === null || label.split(" ").length > MAX_LABEL_WORDS) return null;
  // Without a colon nothing says where a label ends, so "Summary export fails" must not pass for "Summary".
  const mustBeWhole = block.label === null && !/^(?:what|why|how|to) /.test(label);
  return KINDS.find((kind) => (mustBeWhole ? FIELDS[kind].equals(label) : FIELDS[kind].starts(label))) ?? null;
}

/** The fields of one kind among an entry's blocks. */
export function fieldsOf(body: Block[], kind: FieldKind): Block[] {
  return body.filter((block) => fieldKind(block) === kind);
}

/** A field's own value, followed by the lines listed under it. */
export function valuesOf(field: Block): string[] {
  const own =
    field.label !== null ? field.value : field.text.slice((field.bold ?? field.text).length).replace(/^[ —–-]+/, "");
  const isWhole = own && !/[:：]$/.test(own);
  return [own, ...(isWhole ? [] : field.children.map((child) => child.text))].filter(Boolean);
}
