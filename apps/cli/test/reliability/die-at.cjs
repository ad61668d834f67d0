// Preloaded into a command: it dies by SIGKILL at its Nth step on the disk, and halfway through if that is a write.
const fs = require("node:fs");

let left = Number(process.env.DIE_AT_STEP);
const STEPS = ["openSync", "writeFileSync", "appendFileSync", "fsync", "rename", "renameSync", "mkdirSync", "rmSync"];
for (const name of STEPS) {
  const original = fs[name];
  fs[name] = (target, ...rest) => {
    const onlyReads = name === "openSync" && !/[wa]/.test(rest[0]);
    if (!onlyReads && --left === 0) {
      if (name.endsWith("FileSync")) original(target, rest[0].slice(0, rest[0].length / 2));
      process.kill(process.pid, "SIGKILL");
    }
    return original(target, ...rest);
  };
}
