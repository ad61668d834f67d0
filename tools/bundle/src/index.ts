import { readdir, rm } from "node:fs/promises";
import { build, type Options } from "tsup";
import {
  lazyRequires,
  licences,
  lockBinaries,
  slimLibraries,
  transparentIndexes,
  zodForBlockerFiles,
} from "./plugins.ts";

const CHUNKS = "bin/chunks";
const NODE = { target: "node20", removeNodeProtocol: false };

/** A publishable library: ES modules and types, with its dependencies left as imports. */
export function library(entry: string[] = ["src/index.ts"]): Options {
  return { ...NODE, entry, format: "esm", dts: true, clean: true };
}

/**
 * A command, bundled from source and split so that each run loads only what it uses.
 * It is CommonJS because Node starts that faster than an ES module. `servers` are its subcommands that stay.
 */
export function executable(name: string, servers: readonly string[] = []): Options {
  return {
    ...NODE,
    entry: { main: "src/bin.ts" },
    outDir: CHUNKS,
    format: "cjs",
    splitting: true,
    // Rollup then makes the CommonJS. Sucrase, the default, turns each `?.` into a slow call.
    treeshake: { moduleSideEffects: true },
    minifyWhitespace: true,
    clean: true,
    // SQLite finds its native binary beside its own files.
    noExternal: [/^(?!@photostructure\/sqlite$)/],
    external: ["@photostructure/sqlite"],
    plugins: [lazyRequires],
    esbuildPlugins: [transparentIndexes, slimLibraries, zodForBlockerFiles, lockBinaries(CHUNKS), licences("bin")],
    esbuildOptions(options) {
      options.conditions = ["@blocker/source", "module"];
      options.entryNames = "[name]-[hash]";
    },
    onSuccess: () => buildLauncher(name, servers),
  };
}

async function buildLauncher(name: string, servers: readonly string[]): Promise<void> {
  await rm("node_modules/.cache/blocker", { recursive: true, force: true });
  const main = (await readdir(CHUNKS)).find((file) => file.startsWith("main-"));
  const entry = { [name]: "../../tools/bundle/src/launcher.ts" };
  await build({
    ...NODE,
    entry,
    outDir: "bin",
    format: "cjs",
    config: false,
    silent: true,
    define: { MAIN_CHUNK: JSON.stringify(main), SERVERS: JSON.stringify(servers) },
  });
}
