import type { DependencyGraph } from "@blocker/catalog";
import { groupBy, slugOf } from "@blocker/schema";
import { command, sections, style } from "@blocker/terminal";
import { mentionText } from "./mention.ts";

/** Deeper levels are drawn at this one, so that a long chain stays on the screen. */
const DEEPEST_INDENT = 12;

/** Trees in which each blocker stands above those that wait on it. */
export function graphText({ nodes, edges, cycles }: DependencyGraph): string {
  if (edges.length === 0) return `No blocker waits on another. ${command("list")} shows them all.`;
  const byId = new Map(nodes.map((node) => [node.id, node]));
  const waiters = groupBy(edges, ({ to }) => to);
  const waiting = new Set(edges.map(({ from }) => from));
  const ends = new Set([...byId.keys(), ...waiters.keys()]);
  const roots = [...[...ends].filter((id) => !waiting.has(id)), ...cycles.flatMap((loop) => loop.slice(0, 1))];

  const drawn = new Set<string>();
  const trees = roots.map((root) => {
    const lines: string[] = [];
    const stack = drawn.has(root) ? [] : [{ id: root, branch: "", indent: "" }];
    for (let item = stack.pop(); item; item = stack.pop()) {
      const { id, branch, indent } = item;
      const text = mentionText(byId.get(id) ?? { id, title: null, project: null, status: null });
      const below = waiters.get(id) ?? [];
      lines.push(style.dim(branch) + text + (drawn.has(id) && below.length > 0 ? style.dim(" (see above)") : ""));
      if (drawn.has(id)) continue;
      drawn.add(id);
      for (const [index, { from }] of below.toReversed().entries()) {
        const deeper = indent + (index === 0 ? "   " : "│  ");
        stack.push({
          id: from,
          branch: indent + (index === 0 ? "└─ " : "├─ "),
          indent: deeper.slice(0, DEEPEST_INDENT * 3),
        });
      }
    }
    return lines.join("\n");
  });
  const loops = cycles.map((loop) => style.yellow(`Cycle: ${[...loop, ...loop.slice(0, 1)].map(slugOf).join(" → ")}`));
  return sections(...trees, loops.join("\n"), style.dim("Each blocker holds up those under it."));
}
