import { isRecord } from "@blocker/schema";
import {
  type Alias,
  Composer,
  type CST,
  isAlias,
  isScalar,
  isSeq,
  Lexer,
  type ParsedNode,
  Parser,
  type YAMLMap,
} from "yaml";
import { bareReturnsAt, CONFLICT_MARKER, conflictAt, invalidAt } from "../errors.ts";
import { lineNumberAt } from "../lines.ts";
import { unseenCauses } from "./unseen.ts";
import { type Fields, setField } from "./value.ts";

const MAX_DEPTH = 64;
const TOO_DEEP = `nested more than ${MAX_DEPTH} deep`;
/** How many characters and nodes all aliases together may repeat. */
const MAX_REPEATED = 1_000_000;
const DATA_TAG = /^(?:!|tag:yaml\.org,2002:(?:str|int|float|bool|null|timestamp|seq|map))$/;
const QUOTE_HINT = 'Put quotes around a value that starts with a symbol or holds ": ".';

/** Where the library says that a fault is. */
type Source = number | [number, ...number[]] | { offset: number };
type Refuse = (offset: number, cause: string, hint?: string) => never;

/**
 * Reads YAML without retyping it: every scalar is a string or null, so `007`, `no` and dates stay as typed.
 * Errors count lines from `firstLine`.
 */
export function parseYaml(text: string, firstLine = 1): unknown {
  return parseTree(text.replace(/^\ufeff/, ""), firstLine).value;
}

/** The library's nodes, which know their place in the text, and the value that they stand for. */
export function parseTree(text: string, firstLine = 1): { root: ParsedNode | null; value: unknown } {
  const lineAt = (offset: number): number => firstLine - 1 + lineNumberAt(text, offset);
  const refuse: Refuse = (offset, cause, hint) => {
    throw invalidAt(lineAt(offset), cause, hint);
  };
  const conflict = text.search(CONFLICT_MARKER);
  if (conflict >= 0) throw conflictAt(lineAt(conflict));
  if (/\r[^\n]/.test(text) && !text.includes("\n")) throw bareReturnsAt(firstLine);
  const root = compose(text, refuse);
  return { root, value: toValue(root, refuse) };
}

function compose(text: string, refuse: Refuse): ParsedNode | null {
  const composer = new Composer<ParsedNode>({
    schema: "failsafe",
    customTags: ["null"],
    stringKeys: true,
    // The library's own check takes quadratic time.
    uniqueKeys: false,
    keepSourceTokens: true,
  });
  // The library has no option to stop at the first fault, and a million of them cost it seconds and a gigabyte.
  let first: [offset: number, message: string] | undefined;
  const onError = (source: Source, _code: string, message: string, isWarning?: boolean): void => {
    if (isWarning) return;
    first ??= [offsetOf(source), message];
    refuseInvalid(...first);
  };
  const refuseInvalid = (offset: number, message: string): never =>
    refuse(
      Math.min(offset, text.trimEnd().length),
      `invalid YAML (${message})`,
      [...unseenCauses(text), QUOTE_HINT].join(" "),
    );
  Object.assign(composer, { onError });
  const [document, second] = composer.compose(tokensOf(text, refuse), true, text.length);
  const [error] = document?.errors ?? [];
  if (error) refuseInvalid(error.pos[0], error.message);
  if (second) refuse(second.range[0], "a second YAML document starts here");
  return document?.contents ?? null;
}

function offsetOf(source: Source): number {
  return typeof source === "number" ? source : "offset" in source ? source.offset : source[0];
}

/** The library would read on to the end, and take seconds over a megabyte of brackets. */
function* tokensOf(text: string, refuse: Refuse): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === "error") return yield* parser.end();
    }
    // The stack also holds the document, and the value being read.
    if (parser.stack.length > MAX_DEPTH + 3) refuse(parser.offset, TOO_DEEP);
  }
  yield* parser.end();
}

/** The library's own conversion lets through aliases that contain themselves or that multiply empty lists. */
function toValue(root: ParsedNode | null, refuse: Refuse): unknown {
  const anchors = new Map<string, ParsedNode>();
  const targets = new Map<Alias, ParsedNode>();
  let repeated = 0;

  function convert(node: ParsedNode | null, depth: number, via: Alias.Parsed | null): unknown {
    if (node === null) return null;
    const [offset] = (via ?? node).range;
    if (via) repeated += 1 + node.range[1] - node.range[0];
    if (repeated > MAX_REPEATED) refuse(offset, "aliases repeat too much text", "Write the values out.");
    if (depth > MAX_DEPTH) refuse(offset, TOO_DEEP);
    if (isAlias(node)) {
      const target = targets.get(node) ?? anchors.get(node.source);
      if (!target) return refuse(offset, `*${node.source} is an alias without an anchor`, QUOTE_HINT);
      targets.set(node, target);
      return convert(target, depth + 1, via ?? node);
    }
    if (node.tag && !DATA_TAG.test(node.tag)) refuse(offset, `the tag ${node.tag} is not plain data`, QUOTE_HINT);
    if (node.anchor && !via) anchors.set(node.anchor, node);
    if (isScalar(node)) return node.value === null ? null : node.source;
    if (isSeq(node)) return node.items.map((item) => convert(item, depth + 1, via));
    return convertMap(node, depth + 1, via);
  }

  function convertMap(map: YAMLMap.Parsed, depth: number, via: Alias.Parsed | null): Fields {
    const fields: Fields = {};
    for (const pair of map.items) {
      const key = String(convert(pair.key, depth, via));
      if (Object.hasOwn(fields, key)) refuse(pair.key.range[0], `the key "${key}" appears twice`, "Keep one of them.");
      setField(fields, key, convert(pair.value, depth, via));
    }
    if (!Object.hasOwn(fields, "<<")) return fields;
    // `<<: *defaults` lends its fields to the map; the first to name a key wins.
    const { "<<": merged, ...own } = fields;
    const lenders = [merged].flat();
    return lenders.every(isRecord) ? Object.fromEntries([own, ...lenders].reverse().flatMap(Object.entries)) : fields;
  }

  return convert(root, 0, null);
}
