const args = process.argv.slice(2);
const command = args.find((arg, index) => !arg.startsWith("-") && !/^--(?:home|now)$/.test(args[index - 1] ?? ""));
const wantsHelp = args.length === 2 && args.some((arg) => arg === "--help" || arg === "-h");

// An agent runs the hook after every tool call, so it loads none of the other commands.
if (command === "hook" && !wantsHelp) void import("./hook.ts").then(({ runHook }) => runHook(args));
else void import("./run.ts").then(({ runBlocker }) => runBlocker(args, command));
