export interface FrontMatterSplit {
  /** Everything before the YAML: the opening fence's line, and a BOM or blank lines above it. */
  open: string;
  yaml: string;
  /** The closing fence's line. */
  close: string;
  body: string;
}

const OPENING_FENCE = /^(?:\s*\n|\ufeff)?---[ \t]*(?:ya?ml[ \t]*)?\r?\n/;
const CLOSING_FENCE = /\n---[ \t]*(?:\r?\n|$)/g;

/**
 * Cuts a file into four parts that join up to the same bytes, without parsing anything.
 * Null unless the file starts with a closed block of YAML.
 */
export function splitFrontMatter(text: string): FrontMatterSplit | null {
  const open = OPENING_FENCE.exec(text)?.[0];
  if (open === undefined) return null;
  CLOSING_FENCE.lastIndex = open.length - 1;
  const fence = CLOSING_FENCE.exec(text);
  if (!fence) return null;
  const yaml = text.slice(open.length, fence.index + 1);
  return { open, yaml, close: fence[0].slice(1), body: text.slice(fence.index + fence[0].length) };
}
