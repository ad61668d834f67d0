import { sentences } from "../classify/sentences.ts";
import { type Entry, entryOf } from "./entry.ts";
import { withoutEarlierSittings } from "./log.ts";
import type { Block } from "./outline/block.ts";
import { roleOf } from "./sections.ts";
import { saysStopped } from "./wording.ts";

/** Said of the present, and not of a numbered task that merely comes earlier. */
const STILL_BLOCKED =
  /(?:^|: (?=blocked until)|\b(?:is|are|am|remains?|still|currently|and|ha(?:s|ve) been) )blocked (?:on|until|pending) (?!\S{0,20}\d|(?:task|step|phase) )/i;

/** The work that a status note calls blocked in passing: "The pilot remains blocked on the permit." */
export function blockedInProse(blocks: Block[]): Entry[] {
  return withoutEarlierSittings(blocks).flatMap((block) => {
    if (block.kind === "heading") return (roleOf(block) ?? "group") === "group" ? blockedInProse(block.children) : [];
    const text = sentences(block.text).find((sentence) => STILL_BLOCKED.test(sentence) && saysStopped(sentence));
    const entry = text && entryOf({ ...block, text, bold: null, label: null }, []);
    return entry ? [{ ...entry, title: text.replace(/\.$/, "") }] : [];
  });
}
