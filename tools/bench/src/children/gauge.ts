// Preloaded into a server, to say on each SIGUSR2 what it has used so far.
import { usage } from "../usage.ts";

process.on("SIGUSR2", () => process.stderr.write(`${JSON.stringify(usage())}\n`));
