import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { openCatalog } from "@blocker/catalog";
import { runCataloger } from "@blocker/cataloger";
import type { LabelledNote } from "./note-sets.ts";
import { type Score, scoreCase } from "./score.ts";

/** Scores what a first `scan --agent` catalogs of a project that holds just this note. */
export async function scoreWithAgent({ file, text, open }: LabelledNote, agent: string): Promise<Score> {
  const scratch = mkdtempSync(join(tmpdir(), "blocker-score-"));
  const [home, project] = [join(scratch, "home"), join(scratch, "project")];
  try {
    mkdirSync(dirname(join(project, file)), { recursive: true });
    writeFileSync(join(project, file), text);
    const result = await runCataloger({ home, paths: [project], agent, cwd: process.env.INIT_CWD });
    // The rules' figure must not pass for the model's.
    if (result.agent?.failed.length) throw new Error(result.problems.map(({ message }) => message).join("\n"));
    return scoreCase({ open }, (await openCatalog({ home, watch: false }).list()).blockers);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
