import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { buildSync } from "esbuild";
import type { Usage } from "./usage.ts";

/** One timed answer. Usage is there when it was metered. */
export interface Outcome extends Partial<Usage> {
  answer: unknown;
  ms: number;
}

export interface Place {
  cwd: string;
  env: Record<string, string>;
  /** For stdin. */
  input?: string;
}

const CHILDREN = ["stopwatch", "meter", "gauge", "library"] as const;

/** The scratch folder of one benchmark, and the small programs in it that do the timing. */
export class Rig {
  readonly folder: string;

  constructor(folder: string) {
    this.folder = folder;
    // Bundled, so that no TypeScript loader adds to the time or the memory.
    buildSync({
      entryPoints: CHILDREN.map((name) => join(import.meta.dirname, "children", `${name}.ts`)),
      outdir: folder,
      outExtension: { ".js": ".cjs" },
      bundle: true,
      platform: "node",
      conditions: ["@blocker/source", "module"],
      external: ["fs-native-extensions", "@photostructure/sqlite"],
    });
  }

  child(name: (typeof CHILDREN)[number]): string {
    return join(this.folder, `${name}.cjs`);
  }

  /** Times a whole Node process, whose answer is what it prints. Throws unless it succeeds. */
  timeNode(args: string[], place: Place, metered = false): Outcome & { answer: string } {
    const command = [process.execPath, ...(metered ? ["--require", this.child("meter")] : []), ...args];
    const run = spawnSync(process.execPath, [this.child("stopwatch"), ...command], {
      ...place,
      stdio: ["pipe", "pipe", "pipe", "pipe"],
      encoding: "utf8",
      maxBuffer: Infinity,
    });
    if (run.error) throw run.error;
    if (run.status !== 0) throw new Error(`It exited with ${run.status}: ${run.stderr}${run.stdout}`);
    const figures = String(run.output[3]).trim().split("\n");
    return Object.assign({ answer: run.stdout }, ...figures.map((line) => JSON.parse(line)));
  }
}
