import { spawn } from "node:child_process";
import { GRACE_SECONDS } from "./process-tree.ts";

/** `endTree` once more, in a shell, since a second Node would cost each run its start-up time. */
const WATCHER = `
read -r _
tree() { echo "-$1 $1"; for child in $(pgrep -P "$1"); do tree "$child"; done; }
targets=$(tree "$1")
kill -TERM $targets
sleep ${GRACE_SECONDS}
kill -KILL $targets`;

/**
 * Ends a group leader and its descendants if this process dies with no time to, as by `kill -9`: a watcher waits on a
 * pipe that the kernel then closes. Returns the function that dismisses the watcher.
 */
export function tieToThisProcess(pid: number): () => void {
  // There, Node puts its children in a job that ends with it.
  if (process.platform === "win32") return () => {};
  const watcher = spawn("/bin/sh", ["-c", WATCHER, "blocker-lifeline", String(pid)], {
    cwd: "/",
    env: { PATH: "/usr/bin:/bin:/run/current-system/sw/bin" },
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  // A machine with no shell can still run the program.
  watcher.on("error", () => {});
  return () => void watcher.kill("SIGKILL");
}
