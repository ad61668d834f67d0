// npm runs this in its own clone when it installs from a git URL, and packs the `blocker` command that it leaves.
import { execSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const { bin, packageManager } = JSON.parse(readFileSync("package.json", "utf8"));

// pnpm runs it too, after each install, the one below included. npm runs it twice.
const isPnpm = process.env.npm_config_user_agent?.startsWith("pnpm/");
if (!isPnpm && !existsSync(bin.blocker)) {
  // The options of `npm install --global` are handed down, and pnpm would obey them.
  const { npm_config_global, npm_config_location, npm_config_prefix, ...env } = process.env;
  const pnpm = (args) => execSync(`npx --yes ${packageManager} ${args}`, { env, stdio: ["ignore", 2, 2] });
  pnpm("install --frozen-lockfile --prod=false --config.confirm-modules-purge=false");
  pnpm("--filter @blocker/dashboard exec tsx scripts/build-page.ts");
  pnpm("--filter @blocker/cli build");
}
