import type { Similar } from "@blocker/catalog";
import { shellWord } from "@blocker/schema";
import { command, fields, paragraph, sections, style } from "@blocker/terminal";
import { mentionText } from "./mention.ts";

export function similarText(matches: readonly Similar[]): string {
  if (matches.length === 0) return `No other blocker shares a word with it. ${command("list --all")} shows them all.`;
  return sections(
    ...matches.map((match) => {
      const details = fields(
        [
          ["Solved", match.resolution],
          ["Next", command(`show ${shellWord(match.id)}`)],
        ],
        6,
      );
      return `${paragraph(mentionText(match), `${match.confidence.toFixed(2)}  `, style.bold)}\n${details}`;
    }),
  );
}
