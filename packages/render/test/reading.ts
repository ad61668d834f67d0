import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { gfm } from "micromark-extension-gfm";
import { parse } from "yaml";

export function frontMatterOf(page: string, version: "1.1" | "1.2" = "1.2") {
  return parse(page.slice(4, page.indexOf("\n---\n")), { version });
}

export function bodyOf(page: string) {
  return page.startsWith("---\n") ? page.slice(page.indexOf("\n---\n") + 6) : page;
}

/** The lines under a heading, without the empty ones. */
export function linesUnder(page: string, heading: string) {
  const lines = page.split("\n").filter(Boolean);
  if (!lines.includes(heading)) throw new Error(`No heading ${heading} in:\n${page}`);
  const after = lines.slice(lines.indexOf(heading) + 1);
  const end = after.findIndex((line) => line.startsWith("#"));
  return end < 0 ? after : after.slice(0, end);
}

export function headingsOf(page: string) {
  return page.split("\n").filter((line) => line.startsWith("#"));
}

export interface MarkdownNode {
  type: string;
  url?: string;
  children?: MarkdownNode[];
}

/** Every node that a GitHub-flavoured Markdown reader finds, in order. */
export function nodesOf(markdown: string) {
  const flatten = (node: MarkdownNode): MarkdownNode[] => [node, ...(node.children ?? []).flatMap(flatten)];
  return flatten(fromMarkdown(markdown, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] }));
}
