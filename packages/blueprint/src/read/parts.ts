import { redactSecrets } from "@blocker/schema";
import { type Block, outlineOf } from "@blocker/triage";

/** A piece of an item's text, under its own label or that of the heading or list that holds it. */
export interface LabelledText {
  label: string;
  text: string;
}

/** A line that opens with `HC-2)`, `N3.` or `4.1`, and then a word. */
const NUMBERED =
  /^ {0,8}(?=(?:[A-Z]{1,3}-\d{1,3}[.)]?|[A-Z]{1,3}\d{1,3}[.)]|\d{1,2}\.\d{1,2}\.?)(?: \(?\p{Lu}| {2}))/gmu;

export function treeOf(markdown: string): Block {
  return outlineOf(withNumberedItems(redactSecrets(markdown)));
}

/** Markdown knows only plain numbers for a list, and would run such lines into one paragraph. */
function withNumberedItems(markdown: string): string {
  return markdown.replace(/(?:^.*\S.*(?:\r\n?|\n|$))+/gm, (paragraph) =>
    (paragraph.match(NUMBERED)?.length ?? 0) > 1 ? paragraph.replace(NUMBERED, "- ") : paragraph,
  );
}

/** Everything under `blocks` in reading order. Only a label that `known` accepts is split from its text. */
export function labelledTexts(blocks: Block[], known: RegExp, inherited = ""): LabelledText[] {
  let current = inherited;
  return blocks.flatMap((block) => {
    const isName = block.kind === "heading" || block.bold === block.text;
    const name = block.label ?? (isName ? block.text.toLowerCase().replace(/:$/, "") : "");
    const isKnown = known.test(name);
    const text = !isKnown ? block.text : block.label ? block.value : "";
    const label = isKnown ? name : current;
    // A label alone on its line also names the paragraphs below it.
    if (isKnown && block.kind === "line") current = text || block.children.length > 0 ? inherited : name;
    return [...(text ? [{ label, text }] : []), ...labelledTexts(block.children, known, label)];
  });
}

export function textsUnder(texts: LabelledText[], label: RegExp): string[] {
  return texts.filter((text) => label.test(text.label)).map(({ text }) => text);
}

/** The entries of `a, b; c`. A placeholder such as `None` gives nothing. */
export function listIn(text: string): string[] {
  return text
    .split(/[,;]/)
    .map((entry) => entry.trim().replace(/^["'“]|["'”]?\.?$/g, ""))
    .filter((entry) => !/^(?:none\b.*|n\/a|[-–—]?)$/i.test(entry));
}

/** The blocks that carry on an entry which is a paragraph: those up to the next heading or entry. */
export function continuation(siblings: Block[], index: number, isEntry: (block: Block) => boolean): Block[] {
  const following: Block[] = [];
  for (let next = siblings[++index]; next && next.kind !== "heading" && !isEntry(next); next = siblings[++index]) {
    following.push(next);
  }
  return following;
}
