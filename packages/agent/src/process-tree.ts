import { setTimeout as sleep } from "node:timers/promises";
import pidtree from "pidtree";

export const GRACE_SECONDS = 2;
const POLL_MS = 20;

/** Ends a group leader and all its descendants. Browsers and shells start groups of their own, so one is not enough. */
export async function endTree(pid: number): Promise<void> {
  // Without `ps`, or once the leader has gone, its group is all that can be reached.
  const members = await pidtree(pid, { root: true }).catch(() => [pid]);
  await end(members.flatMap((member) => [-member, member]));
}

/** Ends whatever a leader that has exited left behind in its group. */
export function endGroup(pid: number): Promise<void> {
  return end([-pid]);
}

/** Asks first, and insists after a moment. A negative target is a process group. */
async function end(targets: readonly number[]): Promise<void> {
  let alive = targets.filter((target) => send(target, "SIGTERM"));
  const deadline = performance.now() + GRACE_SECONDS * 1000;
  while (alive.length > 0 && performance.now() < deadline) {
    await sleep(POLL_MS);
    alive = alive.filter((target) => send(target, 0));
  }
  for (const target of alive) send(target, "SIGKILL");
}

function send(target: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(target, signal);
  } catch {
    return false;
  }
}
