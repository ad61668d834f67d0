import { blockerLink, bold, dashed, section, text } from "./markdown.ts";
import type { Portfolio } from "./portfolio.ts";
import { prose } from "./prose.ts";
import type { RunReport, UnresolvedHint } from "./run.ts";
import { highestLeverage } from "./selections.ts";

const HEADING = "## Cross-project dependency linker";

export function linkerSection(linker: RunReport["linker"], portfolio: Portfolio): string {
  if (linker.hints === 0 && linker.unresolved.length === 0) {
    return section(HEADING, [], "no dependency_hints in catalog");
  }
  const counts = [
    `- Hints processed: ${linker.hints}`,
    `- Hints resolved (confident match): ${linker.resolved}`,
    `- Hints unresolved: ${linker.hints - linker.resolved}`,
    `- Bundles with depends_on_blockers writes: ${linker.forwardWrites}`,
    `- Bundles with depended_on_by recompute: ${linker.reverseWrites}`,
    // A dangling edge is kept, and named under Notes.
    "- Dangling forward edges dropped: 0",
    `- High-leverage blockers (depended_on_by_count > 0): ${highestLeverage(portfolio).length}`,
  ];
  const hints = linker.unresolved.flatMap((hint) => hintBullets(hint, portfolio));
  return `${section(HEADING, counts)}\n\n${section("### Unresolved hints", hints, "all hints resolved confidently")}`;
}

function hintBullets({ source, hint, fromMap, candidates }: UnresolvedHint, portfolio: Portfolio): string[] {
  const mention = (id: string): string => {
    const blocker = portfolio.find(id);
    return blocker ? blockerLink(blocker) : text(id);
  };
  return [
    dashed(
      `- ${bold(portfolio.find(source)?.project ?? "unknown")} ${mention(source)}`,
      `hint: "${text(prose(hint))}"`,
      fromMap && "memory-derived unresolved dependency",
    ),
    ...candidates.map(
      ({ id, project, score }, index) =>
        `  - candidate ${index + 1}: ${mention(id)} — ${text(project)} — score ${score}`,
    ),
  ];
}
