import { CST, isCollection, isPair, Lexer, type Pair, type ParsedNode } from "yaml";

type Part = ParsedNode | Pair<ParsedNode, ParsedNode | null>;

/** Where a value's last character is. A block's own range runs on over the comments below it. */
export function contentEnd(part: Part): number {
  if (isPair(part)) return part.value ? contentEnd(part.value) : part.key.range[1];
  const last = isCollection(part) && !part.flow ? part.items.at(-1) : undefined;
  return last ? contentEnd(last) : part.range[1];
}

/**
 * The comments in a piece of YAML: `first` is what ends its first line (a comment, if any, and the line ending),
 * and `others` holds each later comment on a line of its own.
 */
export function commentLines(yaml: string): { first: string; others: string } {
  const eol = yaml.endsWith("\r\n") ? "\r\n" : "\n";
  const comments = { first: eol, others: "" };
  let onFirstLine = true;
  let previous = "";
  for (const token of new Lexer().lex(yaml)) {
    if (previous !== CST.SCALAR && CST.tokenType(token) === "comment") {
      const line = (/^[ \t]+$/.test(previous) ? previous : "") + token + eol;
      if (onFirstLine) comments.first = line;
      else comments.others += line;
    }
    if (token.includes("\n")) onFirstLine = false;
    previous = token;
  }
  return comments;
}
