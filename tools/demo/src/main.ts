import { spawnSync } from "node:child_process";
import { mkdtempSync, realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { shellWord } from "@blocker/schema";
import { copyPortfolio } from "./portfolio.ts";

const BIN = fileURLToPath(new URL("../../../apps/cli/bin/blocker.cjs", import.meta.url));

const folder = realpathSync.native(mkdtempSync(join(tmpdir(), "blocker-demo-")));
const home = join(folder, "home");
const projects = copyPortfolio(join(folder, "projects"), new Date());

function blocker(args: string[], output: "inherit" | "ignore"): void {
  // The person's own settings would change what the demo shows.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !name.startsWith("BLOCKER_")));
  const run = spawnSync(process.execPath, [BIN, ...args, "--home", home], {
    env,
    stdio: ["ignore", output, "inherit"],
  });
  if (run.error) throw run.error;
  if (run.status !== 0) process.exit(run.status ?? 1);
}

// A scan ends with the inbox too, which would then be shown twice.
blocker(["scan", ...projects], "ignore");
console.log(`Scanned ${projects.length} invented projects, copied to ${folder}\n\n$ blocker inbox\n`);
blocker(["inbox"], "inherit");

console.log(`
Go on with the demo:
  alias blocker=${shellWord(`node ${shellWord(BIN)}`)}
  export BLOCKER_HOME=${shellWord(home)}
  blocker list
  blocker next
  blocker graph

Its dashboard opens in a browser:
  ${pathToFileURL(join(home, "agents/blocker-engineer/SUPERVISOR-DASHBOARD.html"))}

Then on your own projects:
  unset BLOCKER_HOME
  blocker scan ~/code/*
  blocker`);
