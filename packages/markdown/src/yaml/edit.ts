import { isMap, isScalar, isSeq, type Pair, type ParsedNode } from "yaml";
import { lineStart, nextLineStart, splice } from "../lines.ts";
import { editBlockList, editFlowList } from "./edit-list.ts";
import { parseTree } from "./parse.ts";
import { simpleScalar } from "./simple.ts";
import { commentLines, contentEnd } from "./spans.ts";
import type { Fields } from "./value.ts";
import { formatBlock, formatFields, formatInline, isBlock } from "./write.ts";

type Field = Pair<ParsedNode, ParsedNode | null>;

/** A field's text, cut around its value. */
interface Parts {
  /** From the start of the line to the colon. */
  key: string;
  /** The spaces between the colon and the value. */
  gap: string;
  old: string;
  /** The rest of the key's line, with its line ending. */
  rest: string;
  /** Whole lines of comments from inside the value. */
  comments: string;
}

const ONE_LINE = /^([\w-]+:)( )(.+)(\r?\n)$/;

/** Sets, adds or removes one key of a YAML map whose lines all have their endings. */
export function editField(yaml: string, key: string, value: unknown, eol: string): string {
  const simple = simpleParts(yaml, key);
  if (simple) return rewrite(simple, value, eol);

  const { root, value: fields } = parseTree(yaml);
  const pairs: Field[] = isMap(root) ? root.items : [];
  const pair = pairs.find((item) => isScalar(item.key) && item.key.value === key);
  if (!pair) {
    const indent = root ? indentAt(yaml, lineStart(yaml, root.range[0])) : "";
    return yaml + formatFields({ [key]: value }, indent, eol);
  }
  const node = pair.value;
  if (isSeq(node) && node.items.length > 0 && Array.isArray(value) && value.length > 0) {
    const edit = node.flow ? editFlowList : editBlockList;
    return edit(yaml, node, (fields as Fields)[key] as unknown[], value, eol);
  }
  const start = lineStart(yaml, pair.key.range[0]);
  const end = nextLineStart(yaml, contentEnd(pair) - 1);
  return splice(yaml, start, end, rewrite(partsOf(yaml, pair, start, end), value, eol));
}

function simpleParts(yaml: string, name: string): Parts | null {
  const [, key, gap = "", old = "", rest = ""] = ONE_LINE.exec(yaml) ?? [];
  const isSimple = key === `${name}:` && (old === "[]" || simpleScalar(old) !== undefined);
  return isSimple ? { key, gap, old, rest, comments: "" } : null;
}

function partsOf(yaml: string, pair: Field, start: number, end: number): Parts {
  const afterColon = yaml.indexOf(":", pair.key.range[1]) + 1;
  const keyLineEnd = nextLineStart(yaml, afterColon);
  const [valueStart, valueEnd] = pair.value?.range ?? [afterColon, afterColon];
  const old = yaml.slice(valueStart, valueEnd);
  const key = yaml.slice(start, afterColon);
  if (old !== "" && valueEnd < keyLineEnd && !/^[|>]/.test(old)) {
    return { key, gap: indentAt(yaml, afterColon) || " ", old, rest: yaml.slice(valueEnd, keyLineEnd), comments: "" };
  }
  const { first, others } = commentLines(yaml.slice(start, end));
  return { key, gap: " ", old, rest: first, comments: others };
}

function rewrite({ key, gap, old, rest, comments }: Parts, value: unknown, eol: string): string {
  // Left indented, the comments could become text of a block scalar above them.
  if (value === undefined) return comments.replace(/^[ \t]+/gm, "");
  if (isBlock(value)) return key + rest + comments + formatBlock(value, `${indentAt(key, 0)}  `, eol);
  return key + gap + formatInline(value, old) + rest + comments;
}

function indentAt(text: string, offset: number): string {
  return /^ */.exec(text.slice(offset))?.[0] ?? "";
}
