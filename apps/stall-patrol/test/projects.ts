import { tempFolder, writeTree } from "@blocker/testing";
import { ago } from "./org.ts";

export const iso = (minutes) => new Date(ago(minutes)).toISOString();
export const jsonl = (lines) => `${lines.map((line) => JSON.stringify(line)).join("\n")}\n`;
export const DAY = 24 * 60;

export const registry = (home, ...names) => ({
  ".agents/agents/blocker-engineer/projects.yaml": `projects:\n${names.map((name) => `  - path: ${home}/${name}\n`).join("")}`,
});

/** A scratch home in which `shop` and `auth` are registered. */
export function homeWith(tree) {
  const home = tempFolder({ "shop/README.md": "", "auth/README.md": "" });
  writeTree(home, { ...registry(home, "shop", "auth"), ...(typeof tree === "function" ? tree(home) : tree) });
  return home;
}

/** A Beads issue that was last touched three days ago. `deps` gives each target's type of edge. */
export function bead(id, status, { deps = {}, ...fields } = {}) {
  const dependencies = Object.entries(deps).map(([depends_on_id, type]) => ({ issue_id: id, depends_on_id, type }));
  return { id, title: `Do ${id}`, status, created_at: iso(9 * DAY), updated_at: iso(3 * DAY), dependencies, ...fields };
}
