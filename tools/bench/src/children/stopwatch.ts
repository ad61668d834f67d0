// Times one command. It is a process of its own because forking takes longer the larger the parent is.
import { spawnSync } from "node:child_process";
import { writeSync } from "node:fs";

const [command = "", ...args] = process.argv.slice(2);
const start = performance.now();
const run = spawnSync(command, args, { stdio: ["inherit", "pipe", "inherit", "inherit"], maxBuffer: Infinity });
const ms = performance.now() - start;
if (run.error) throw run.error;

writeSync(3, `${JSON.stringify({ ms })}\n`);
process.stdout.write(run.stdout);
process.exitCode = run.status ?? 1;
