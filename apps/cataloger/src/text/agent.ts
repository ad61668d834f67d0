import { plural, shellWord } from "@blocker/schema";
import { command, shortPath } from "@blocker/terminal";
import type { AgentReport, ScanResult } from "../types.ts";

/** What the agent was sent, what it was not, and why, and what it disputes. Empty when none was named. */
export function agentText({ agent, disputed, dry_run }: ScanResult): string {
  if (!agent) return "";
  const { sent, failed, cached, waiting, too_large, limits } = agent;
  if (sent.length + cached + too_large.length === 0)
    return "The rules were unsure of no note, so the agent had nothing to read.";
  return [
    `The agent ${dry_run ? "would be" : "was"} sent ${sentText(agent)}.`,
    ...(dry_run ? sent.map(({ path, bytes }) => `  ${shortPath(path)} (${size(bytes)})`) : []),
    failed.length > 0 && `It failed on ${failed.length}, which the next scan with --agent tries again.`,
    cached > 0 && `A model has read ${plural(cached, "unchanged note")} before.`,
    waiting.length > 0 && `Left for the next scan with --agent: ${plural(waiting.length, "note")}.`,
    too_large.length > 0 && "Too large to send:",
    ...too_large.map((path) => `  ${shortPath(path)}`),
    `One scan sends at most ${limits.notes} notes, of at most ${size(limits.bytes)} each.`,
    disputed.length > 0 && "A model holds that these are no blockers. They stay open until you dismiss them:",
    ...disputed.map(({ id, title, reason }) => `  ${title} (${reason})\n    ${command(`dismiss ${shellWord(id)}`)}`),
  ]
    .filter(Boolean)
    .join("\n");
}

function sentText({ sent }: AgentReport): string {
  if (sent.length === 0) return "nothing";
  const total = sent.reduce((sum, { bytes }) => sum + bytes, 0);
  return `${plural(sent.length, "note")} (${size(total)}) that the rules were unsure of`;
}

function size(bytes: number): string {
  return `${Math.ceil(bytes / 1000)} kB`;
}
