// Preloaded into a command, to say what it used.
import { writeSync } from "node:fs";
import { usage } from "../usage.ts";

process.on("exit", () => writeSync(3, `${JSON.stringify(usage())}\n`));
