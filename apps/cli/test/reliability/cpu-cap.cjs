// Fails a command that has used more processor time than a refusal should. A busy machine does not move that time.
const MOST_SECONDS = 15;

process.on("exit", () => {
  const { user, system } = process.cpuUsage();
  if (user + system < MOST_SECONDS * 1e6) return;
  console.error(`It used more than ${MOST_SECONDS} seconds of processor time.`);
  process.exitCode = 99;
});
