import { plural } from "@blocker/schema";
import { fields, heading, paragraph, sections, shortPath, style } from "@blocker/terminal";
import { actionText, edgeText } from "@blocker/watchdog";
import type { WaveResult } from "../wave.ts";

export function waveText({ verdict, nodes, cycles, report }: WaveResult): string {
  if (report === null)
    return `${style.green("The wave is progressing")} (${plural(nodes.length, "node")}). No report was written.`;
  const stalled = nodes.filter(({ progressing }) => !progressing);
  const working = nodes.filter(({ progressing }) => progressing).map(({ id }) => id);
  const cards = stalled.map(
    (node) =>
      `  ${style.bold(node.id)}  ${style.yellow(node.cause)}\n${fields([
        ["Why", node.evidence],
        ["Edge", node.blocking_edge && edgeText(node.blocking_edge)],
        ["Action", actionText(node, cycles)],
      ])}`,
  );
  return sections(
    heading(verdict === "cycle" ? "Stalled in a cycle" : "Stalled", stalled.length),
    ...cards,
    working.length > 0 && paragraph(working.join(", "), "Progressing: ", style.dim),
    `${style.dim("No action was carried out. The report is in")} ${shortPath(report)}`,
  );
}
