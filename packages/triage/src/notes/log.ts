import { type Block, descendants } from "./outline/block.ts";
import { namesBlockers } from "./sections.ts";
import { refersBack } from "./wording.ts";

const SITTING = /\d{4}-\d\d-\d\d|(?<=\b(?:session|day|iteration|week) #?)\d{1,4}\b/i;

/** In a log whose days or sessions list their blockers, only the latest whole list holds, with what was added since. */
export function withoutEarlierSittings(blocks: Block[]): Block[] {
  const sittings = new Map<Block, string>();
  const whole: string[] = [];
  for (const block of blocks) {
    const when = block.kind === "heading" && !namesBlockers(block.text) && SITTING.exec(block.text)?.[0];
    if (!when) continue;
    const lists = descendants(block).filter(headsBlockers);
    if (lists.length === 0) continue;
    const time = when.padStart(10, "0");
    sittings.set(block, time);
    if (!lists.some(carriesOver)) whole.push(time);
  }
  const latest = whole.sort().at(-1) ?? "";
  return blocks.filter((block) => (sittings.get(block) ?? latest) >= latest);
}

function carriesOver(list: Block): boolean {
  return (
    refersBack(list.value, list.children) || list.children.some(({ text, children }) => refersBack(text, children))
  );
}

function headsBlockers({ kind, label, text }: Block): boolean {
  return namesBlockers(kind === "heading" ? text : (label ?? ""));
}
