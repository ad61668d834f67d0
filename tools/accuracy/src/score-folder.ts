import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { messageOf } from "@blocker/schema";
import { readSources } from "@blocker/sources";
import { type Expected, type Score, scoreCase, summaryOf } from "./score.ts";

/** The report for a folder of cases, each of which holds a `project` folder and an `expected.json`. */
export async function scoreFolder(folder: string): Promise<string[]> {
  const cases = readdirSync(folder).filter((name) => existsSync(join(folder, name, "expected.json")));
  if (cases.length === 0) throw new Error(`${folder} has no subfolder with an expected.json.`);
  const scores: Score[] = [];
  const report: string[] = [];
  for (const name of cases.sort()) {
    const { findings, problems } = await readSources(join(folder, name, "project"));
    const score = scoreCase(readExpected(join(folder, name, "expected.json")), findings);
    const unread = problems.map(({ path, message }) => `problem: ${path}: ${message}`);
    report.push(...[...unread, ...score.mistakes].map((line) => `${name}  ${line}`));
    scores.push(score);
  }
  return [...report, ...summaryOf(scores)];
}

function readExpected(path: string): Expected {
  try {
    const expected = JSON.parse(new TextDecoder().decode(readFileSync(path)));
    if (Array.isArray(expected?.open)) return expected;
    throw new Error('It has no "open" list.');
  } catch (error) {
    throw new Error(`${path}: ${messageOf(error)}`);
  }
}
