const LEAST_PAUSE_MS = 150;
const MOST_PAUSE_MS = 2000;
const PAUSE_PER_WORK = 3;

export function sleep(ms: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/**
 * Runs `work` at once if it is at rest. Calls that come meanwhile make one more run, after a pause that grows
 * with its cost, so that a busy catalog neither floods the server nor starves the page.
 */
export function paced(work: () => Promise<void>): () => void {
  let running = false;
  let wanted = false;
  return async () => {
    wanted = true;
    if (running) return;
    running = true;
    while (wanted) {
      wanted = false;
      const start = performance.now();
      await work();
      await sleep(Math.min(MOST_PAUSE_MS, LEAST_PAUSE_MS + PAUSE_PER_WORK * (performance.now() - start)));
    }
    running = false;
  };
}
