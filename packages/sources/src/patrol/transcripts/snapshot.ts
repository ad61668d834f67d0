import { basename } from "node:path";
import { groupBy, HOUR_MS, shellWord } from "@blocker/schema";
import type { Card, Hold, Snapshot, Turn } from "@blocker/watchdog";
import type { Ending } from "./ending.ts";

export type Placed = Ending & { project: string };

const HARNESSES = {
  claude: { name: "Claude Code", resume: "claude --resume" },
  codex: { name: "Codex", resume: "codex resume" },
};
const STATUSES = { finished: "delivered", failed: "failed", open: "running", question: "running" } as const;

/** Each session holds one card, which is open until its last turn has finished. */
export function transcriptSnapshot(endings: readonly Placed[]): Snapshot {
  const subagents = groupBy(endings, ({ parent }) => parent ?? "");
  const mains = endings.filter(({ parent }) => parent === undefined).sort((a, b) => a.at - b.at);
  // A session may have several: a hook's record, or a second file after a revert.
  const latest = [...new Map(mains.map((ending) => [ending.session, ending])).values()];
  return {
    id: "transcripts",
    source: "transcripts",
    shows: ["handoff-break", "supervision-dark", "motion-without-advancement", "cannot-run"],
    quiet_after: HOUR_MS / 2,
    cards: latest.map(cardOf),
    sessions: latest.map(({ session, harness }) => ({ id: session, harness })),
    turns: latest.map((ending) => turnOf(ending, subagents.get(ending.session) ?? [])),
    holds: latest.filter(({ state }) => state === "question").map(holdOf),
  };
}

function cardOf({ session, harness, project, cwd, at, state }: Placed): Card {
  const { name, resume } = HARNESSES[harness];
  return {
    id: session,
    title: `${name} session in ${basename(cwd)}`,
    state: state === "finished" ? "closed" : "open",
    holder: session,
    project: project || null,
    opened_at: at,
    where: `cd ${shellWord(cwd)} && ${resume} ${shellWord(session)}`,
  };
}

function turnOf({ session, state, at, text, loop }: Placed, subagents: readonly Placed[]): Turn {
  const heard_at = subagents.reduce((latest, subagent) => Math.max(latest, subagent.at), at);
  return { id: "last", session, status: STATUSES[state], created_at: at, heard_at, error: text, loop };
}

function holdOf({ session, at, text }: Placed): Hold {
  return { id: `${session}:${at}`, kind: "prompt", card: session, since: at, reason: text };
}
