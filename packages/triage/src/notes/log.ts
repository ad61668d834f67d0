import { type Block, descendants } from "./outline/block.ts";
import { namesBlockers } from "./sections.ts";

const SITTING = /\d{4}-\d\d-\d\d|(?<=\b(?:session|day|iteration|week) #?)\d{1,4}\b/i;

/** In a log whose days or sessions each list their blockers, only the latest list still holds. */
export function withoutEarlierSittings(blocks: Block[]): Block[] {
  const sittings = new Map<Block, string>();
  for (const block of blocks) {
    const when = block.kind === "heading" && !namesBlockers(block.text) && SITTING.exec(block.text)?.[0];
    if (when && descendants(block).some(headsBlockers)) sittings.set(block, when.padStart(10, "0"));
  }
  const latest = [...sittings.values()].sort().at(-1);
  return blocks.filter((block) => (sittings.get(block) ?? latest) === latest);
}

function headsBlockers({ kind, label, text }: Block): boolean {
  return namesBlockers(kind === "heading" ? text : (label ?? ""));
}
