import { join } from "node:path";
import type { ScanResult } from "@blocker/cataloger";
import { DISCOVERED } from "../inputs/index.ts";
import type { Step, Suite } from "../suite.ts";
import { type World, writeFiles } from "../world.ts";
import { rescan } from "./scan.ts";

const UNSURE_NOTES = 20;

/** Stands in for a model, so that only our own share of the time is measured. */
const READER = `const [quote] = /The council .*/.exec(require("node:fs").readFileSync(0, "utf8"));
console.log(JSON.stringify({ finds: [{ quote, title: quote, action: null, category: "Approval needed" }] }));`;

let edits = 0;

function writeNote({ projectPaths }: World, number: number): void {
  const text = `# Day ${edits++}\n\n## Blockers/Concerns\n\n- The council sits on paper ${number}\n`;
  writeFiles(projectPaths[0] as string, [[`diary/${number}.md`, text]]);
}

function withAgent({ home }: World): string[] {
  return ["--agent", `"${process.execPath}" "${join(home, "reader.cjs")}"`];
}

function scan(world: World, flags: string[], sent: number | undefined): Step {
  return {
    cli: ["scan", ...flags],
    check: ({ totals, problems, agent }: ScanResult) =>
      totals.total === world.items.length + UNSURE_NOTES && problems.length === 0 && agent?.sent.length === sent,
  };
}

export default {
  inputs: [DISCOVERED],
  setUp(world) {
    world.reset();
    writeFiles(world.home, [["reader.cjs", READER]]);
    for (let number = 0; number < UNSURE_NOTES; number++) writeNote(world, number);
    world.blocker("scan", ...world.projectPaths, ...withAgent(world));
  },
  operations: [
    { ...rescan, name: "scan, keeping a model's finds", step: (world) => scan(world, [], undefined) },
    {
      ...rescan,
      name: "scan --agent, nothing to send",
      via: { cli: {} },
      step: (world) => scan(world, withAgent(world), 0),
    },
    {
      ...rescan,
      name: "scan --agent, one note",
      via: { cli: {} },
      step(world) {
        writeNote(world, 0);
        return scan(world, withAgent(world), 1);
      },
    },
  ],
} satisfies Suite;
