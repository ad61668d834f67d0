import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { availableParallelism, cpus, tmpdir } from "node:os";
import { join } from "node:path";
import { messageOf, oneLine, plural, truncate } from "@blocker/schema";
import { NOW } from "./inputs/items.ts";
import { installPeer } from "./interfaces/peer.ts";
import { median } from "./measure.ts";
import { parseOptions } from "./options.ts";
import { Rig } from "./rig.ts";
import { type Result, runBatches } from "./run.ts";
import { loadSuites, selectBatches } from "./select.ts";
import { tablesOf } from "./table.ts";

const options = parseOptions();
const suites = await loadSuites();
const wanted = selectBatches(suites, { ...options, peer: options.peer && !options.cpu });
if (wanted.length === 0) {
  console.error('No case matches. A label is an operation, an interface and an input, as in "show cli files".');
  process.exit(2);
}

function tryPeer(rig: Rig): { peer: boolean; note: string } {
  if (!wanted.some(({ cases }) => cases.some(({ via }) => via === "peer"))) return { peer: false, note: "" };
  try {
    return { peer: true, note: ` Backlog.md ${installPeer(rig)}.` };
  } catch (error) {
    const cause = truncate(oneLine(messageOf(error)), 300);
    return { peer: false, note: `\n\nBacklog.md could not be installed, so it was not timed. ${cause}` };
  }
}

function conditionsOf(results: Result[]): string {
  const baseline = median(results.map(({ baselineMs }) => baselineMs)).toFixed(1);
  const machine = `${cpus()[0]?.model}, ${plural(availableParallelism(), "core")}, ${process.platform}, Node ${process.version}`;
  const method = `Seed ${options.seed}, median ${options.cpu ? "CPU time " : ""}of ${plural(options.runs, "run")}`;
  return `${machine}. ${method}. \`node -e 0\` took ${baseline} ms.`;
}

const folder = realpathSync(mkdtempSync(join(tmpdir(), "blocker-bench-")));
try {
  const rig = new Rig(folder);
  const { peer, note } = tryPeer(rig);
  const batches = selectBatches(suites, { ...options, peer });
  const { results, failures } = await runBatches(rig, batches, { ...options, onProgress: console.error });
  console.log(results.length > 0 ? `\n${conditionsOf(results)}${note}\n\n${tablesOf(results)}` : note);
  for (const failure of failures) console.error(`\n${failure}`);
  if (failures.length > 0 || results.length === 0) process.exitCode = 1;
} finally {
  if (options.keep)
    console.error(`\nKept: BLOCKER_HOME=${join(folder, "home/.agents")} BLOCKER_NOW=${NOW.toISOString()}`);
  else rmSync(folder, { recursive: true, force: true });
}
