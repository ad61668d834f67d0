import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { messageOf } from "@blocker/schema";
import { readNoteSet, reportOnNoteSets } from "./note-sets.ts";
import { type Score, summaryOf } from "./score.ts";
import { scoreWithAgent } from "./score-agent.ts";
import { scoreDuplicates } from "./score-duplicates.ts";
import { scoreFolder } from "./score-folder.ts";

try {
  console.log((await report()).join("\n"));
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}

async function report(): Promise<string[]> {
  const { values, positionals } = parseArgs({ options: { agent: { type: "string" } }, allowPositionals: true });
  if (values.agent !== undefined) return reportOnAgent(values.agent);
  // npm runs scripts from the repository's root, and says in INIT_CWD where it was called.
  const [folder, duplicates] = positionals.map((path) => resolve(process.env.INIT_CWD ?? "", path));
  if (folder === undefined) return reportOnNoteSets();
  return duplicates === undefined ? scoreFolder(folder) : scoreDuplicates(folder, duplicates);
}

async function reportOnAgent(agent: string): Promise<string[]> {
  const scores: Score[] = [];
  for (const note of readNoteSet("held-out")) scores.push(await scoreWithAgent(note, agent));
  return ["held-out", ...summaryOf(scores)];
}
