import { applyEdits, createScanner, type JSONPath, type Node } from "jsonc-parser";
import { nodeAt, requireType, rootOf, valueAt } from "./json-tree.ts";
import { lineEndOf } from "./marked-block.ts";

// jsonc-parser's own `modify` reformats the neighbouring lines and moves their comments.

/** As the last part of a path: after an array's last item. */
export const END = -1;

/** Sets a value, making the objects and arrays on its way. All other text stays as it is. */
export function setJson(text: string, path: JSONPath, value: unknown): string {
  const old = nodeAt(text, path);
  if (old) return applyEdits(text, [{ offset: old.offset, length: old.length, content: JSON.stringify(value) }]);
  const key = path.at(-1);
  const parentPath = path.slice(0, -1);
  const parent = nodeAt(text, parentPath);
  if (!parent) return setJson(text, parentPath, key === END ? [value] : { [String(key)]: value });
  requireType(parent, key === END ? "array" : "object", parentPath);
  return append(text, parent, key === END ? "" : `${JSON.stringify(key)}: `, value);
}

/** Sets those keys of an object that differ, and keeps its others. */
export function assignJson(text: string, path: JSONPath, values: object): string {
  return Object.entries(values)
    .filter(([key, value]) => JSON.stringify(valueAt(text, [...path, key])) !== JSON.stringify(value))
    .reduce((edited, [key, value]) => setJson(edited, [...path, key], value), text);
}

/** Undoes `setJson`: removes a value, and then each object or array that held nothing else. */
export function removeJson(text: string, path: JSONPath): string {
  const node = nodeAt(text, path);
  if (!node) return text;
  const rest = cut(text, node.parent?.type === "property" ? node.parent : node);
  const parentPath = path.slice(0, -1);
  const parent = nodeAt(rest, parentPath) as Node;
  const isEmpty = rest.slice(parent.offset + 1, endOf(parent) - 1).trim() === "";
  return isEmpty && parentPath.length > 0 ? removeJson(rest, parentPath) : rest;
}

function append(text: string, parent: Node, label: string, value: unknown): string {
  const last = parent.children?.at(-1);
  const close = endOf(parent) - 1;
  const offset = text.slice(0, close).trimEnd().length;
  const isInline = last !== undefined && !text.slice(parent.offset, close).includes("\n");
  const step = indentAt(text, rootOf(text).children?.[0]?.offset ?? 0) || "  ";
  const outer = lineEndOf(text) + indentAt(text, parent.offset);
  const inner = last ? lineEndOf(text) + indentAt(text, last.offset) : outer + step;
  const item = isInline
    ? ` ${label}${JSON.stringify(value)}`
    : inner + label + JSON.stringify(value, null, step).replaceAll("\n", inner);
  if (!last)
    return text.slice(0, offset) + item + (text.slice(offset, close).includes("\n") ? "" : outer) + text.slice(offset);
  if (commaAt(text, endOf(last)) !== null) return `${text.slice(0, offset)}${item},${text.slice(offset)}`;
  return `${text.slice(0, endOf(last))},${text.slice(endOf(last), offset)}${item}${text.slice(offset)}`;
}

function cut(text: string, item: Node): string {
  const siblings = item.parent?.children ?? [];
  const previous = siblings[siblings.indexOf(item) - 1];
  const comma = commaAt(text, endOf(item)) ?? (previous ? commaAt(text, endOf(previous)) : null);
  const gapStart = text.slice(0, item.offset).trimEnd().length;
  // What shares the item's last line must not move up into a comment on the line before.
  const keepsLine = text.slice(gapStart, item.offset).includes("\n") && !/^,?[ \t]*\r?\n/.test(text.slice(endOf(item)));
  const offset = keepsLine ? item.offset : gapStart;
  return applyEdits(text, [
    { offset, length: endOf(item) - offset, content: "" },
    ...(comma === null ? [] : [{ offset: comma, length: 1, content: "" }]),
  ]);
}

/** Where the next token is, if it is a comma. */
function commaAt(text: string, offset: number): number | null {
  const scanner = createScanner(text, true);
  scanner.setPosition(offset);
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : null;
}

function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1, offset))?.[0] ?? "";
}

function endOf({ offset, length }: Node): number {
  return offset + length;
}
