// Preloaded into the server. On SIGUSR2 it says how much memory survives a collection.
process.on("SIGUSR2", async () => {
  for (let round = 0; round < 3; round++) {
    globalThis.gc();
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
  const { heapUsed, external } = process.memoryUsage();
  process.stderr.write(String(heapUsed + external));
});
