import { BlockerError } from "@blocker/schema";
import { getNodeValue, type JSONPath, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";

/** The object that a settings file holds. Comments and trailing commas are allowed. */
export function rootOf(text: string): Node {
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  const [error] = errors;
  if (error) {
    const line = text.slice(0, error.offset).split("\n").length;
    const cause = printParseErrorCode(error.error)
      .replace(/\B[A-Z]/g, " $&")
      .toLowerCase();
    throw new BlockerError("invalid_file", `It is not valid JSON: ${cause} on line ${line}.`);
  }
  if (root?.type !== "object") throw new BlockerError("invalid_file", "It holds no JSON object.");
  return root;
}

/** Refuses a path that leads through the wrong kind of value, or through a key that is there twice. */
export function nodeAt(text: string, path: JSONPath): Node | undefined {
  let node: Node | undefined = rootOf(text);
  for (const [depth, key] of path.entries()) {
    if (!node) return undefined;
    requireType(node, typeof key === "number" ? "array" : "object", path.slice(0, depth));
    const children: Node[] = node.children ?? [];
    const named = children.filter((property) => property.children?.[0]?.value === key);
    if (typeof key === "string" && named.length > 1) throw new BlockerError("invalid_file", `It has "${key}" twice.`);
    node = typeof key === "number" ? children[key] : named[0]?.children?.[1];
  }
  return node;
}

export function valueAt(text: string, path: JSONPath): unknown {
  const node = nodeAt(text, path);
  return node && getNodeValue(node);
}

export function requireType(node: Node, type: "array" | "object", path: JSONPath): void {
  if (node.type !== type) throw new BlockerError("invalid_file", `Its "${path.join(".")}" is not an ${type}.`);
}
