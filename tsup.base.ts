import { readFile } from "node:fs/promises";
import type { Options } from "tsup";

/**
 * esbuild loads every module behind `export { name } from` together, but sees through `export * from`.
 * Reading our index files as the latter keeps each parser out of the commands that do not use it.
 */
const transparentIndexes: NonNullable<Options["esbuildPlugins"]>[number] = {
  name: "transparent-indexes",
  setup(build) {
    build.onLoad({ filter: /[\\/]index\.ts$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace(/^export \{[^}]*\} from/gm, "export * from"),
      loader: "ts",
    }));
  },
};

/** A publishable library: ES modules and types, with its dependencies left as imports. */
export function library(entry: string[] = ["src/index.ts"]): Options {
  return { entry, format: "esm", target: "node20", dts: true, clean: true, removeNodeProtocol: false };
}

/**
 * A command, bundled from source and split so that each run loads only what it uses.
 * It is CommonJS because Node starts that faster than an ES module.
 */
export function executable(name: string): Options {
  return {
    entry: { [name]: "src/bin.ts" },
    outDir: "bin",
    format: "cjs",
    target: "node20",
    splitting: true,
    clean: true,
    removeNodeProtocol: false,
    // The lock library finds its native binary beside its own files.
    noExternal: [/^(?!fs-native-extensions$)/],
    external: ["fs-native-extensions"],
    esbuildPlugins: [transparentIndexes],
    esbuildOptions(options) {
      options.conditions = ["@blocker/source", "module"];
    },
  };
}
