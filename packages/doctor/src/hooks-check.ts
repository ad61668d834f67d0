import type { Context, View } from "@blocker/catalog";
import { type AgentSetup, checkSetups } from "@blocker/integrations";
import { groupBy, plural, shellWord } from "@blocker/schema";
import type { Fault, Findings } from "./check.ts";

export function checkHooks(context: Context, { snapshot }: View): Findings {
  const projects = snapshot.projects.filter(({ reachable }) => reachable);
  const setups = projects.flatMap(({ project }) => checkSetups(context, project));
  const readable = setups.filter(({ unreadable }) => !unreadable);
  const counts = [...groupBy(readable, ({ agent }) => agent)];
  const faults = setups.flatMap(faultOf);
  if (setups.length === 0 && projects.length > 0) {
    const message =
      "No project's agents are connected, so they get no answers at their start, and permission waits go unseen.";
    faults.push({
      level: "warning",
      path: context.store.paths.home,
      message,
      fix: "In a project, run: blocker setup claude (or codex)",
    });
  }
  const summary = counts.map(([agent, own]) => `${agent} in ${plural(own.length, "folder")}`).join(", ");
  return { summary: summary || "no agent is set up", faults };
}

function faultOf({ agent, root, shared, faults, unreadable }: AgentSetup): Fault[] {
  if (unreadable) return [{ level: "error", path: root, message: unreadable, fix: "Mend the file by hand." }];
  const setUp = `blocker setup ${agent} --project ${shellWord(root)}`;
  // Without --share, setup would put this machine's paths into the team's files.
  const fix = shared ? `With blocker on the PATH, run: ${setUp} --share` : setUp;
  return faults.length > 0 ? [{ level: "error", path: root, message: faults.join(" "), fix }] : [];
}
