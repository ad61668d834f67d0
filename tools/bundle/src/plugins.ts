import { cp, mkdir, readdir, readFile, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Options } from "tsup";
import { LICENCES_FILE, licencesOf } from "./licences.ts";

type EsbuildPlugin = NonNullable<Options["esbuildPlugins"]>[number];
type ChunkPlugin = NonNullable<Options["plugins"]>[number];

/**
 * esbuild loads every module behind `export { name } from` together, but sees through `export * from`.
 * Reading our index files as the latter keeps each parser out of the commands that do not use it.
 */
export const transparentIndexes: EsbuildPlugin = {
  name: "transparent-indexes",
  setup(build) {
    build.onLoad({ filter: /[\\/]index\.ts$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace(/^export \{[^}]*\} from/gm, "export * from"),
      loader: "ts",
    }));
  },
};

/** Leaves out what libraries load at once and we never use: zod's sixty languages, and commander's way to start programs. */
export const slimLibraries: EsbuildPlugin = {
  name: "slim-libraries",
  setup(build) {
    build.onLoad({ filter: /zod[\\/]v4[\\/]locales[\\/]index\.js$/ }, () => ({
      contents: 'export { default as en } from "./en.js";',
    }));
    build.onLoad({ filter: /commander[\\/]lib[\\/]command\.js$/ }, async ({ path }) => ({
      contents: (await readFile(path, "utf8")).replace(
        "require('node:child_process')",
        "{ get spawn() { return require('node:child_process').spawn; } }",
      ),
    }));
  },
};

const OWN_COPY = "?for-blocker-files";

/**
 * A chunk holds all that any command uses of a module. Reading a blocker file needs a tenth of the zod that the server
 * does, so it gets a copy of its own.
 */
export const zodForBlockerFiles: EsbuildPlugin = {
  name: "zod-for-blocker-files",
  setup(build) {
    build.onResolve({ filter: /^zod\/mini$|^\./ }, async ({ path, importer, resolveDir, kind, pluginData }) => {
      const isOurs = path === "zod/mini" ? /[\\/]schema[\\/]src[\\/]/.test(importer) : pluginData === OWN_COPY;
      if (!isOurs) return;
      const found = await build.resolve(path, { resolveDir, kind });
      return { ...found, suffix: OWN_COPY };
    });
    build.onLoad({ filter: /[\\/]zod[\\/]/ }, async ({ path, suffix }) =>
      suffix === OWN_COPY ? { contents: await readFile(path), pluginData: OWN_COPY } : undefined,
    );
  },
};

/** The lock library takes longer to find its native binary than a claim takes to be made, so the binaries lie beside the chunks. */
export function lockBinaries(chunks: string): EsbuildPlugin {
  return {
    name: "lock-binaries",
    setup(build) {
      let prebuilds: string | undefined;
      build.onLoad({ filter: /fs-native-extensions[\\/]binding\.js$/ }, ({ path }) => {
        prebuilds = join(dirname(path), "prebuilds");
        const name = '"./lock-" + process.platform + "-" + process.arch + ".node"';
        return { contents: `const binary = ${name}; module.exports = require(binary);` };
      });
      build.onEnd(async () => {
        if (!prebuilds) return;
        for (const platform of (await readdir(prebuilds)).filter((name) => /^(linux|darwin|win32)-/.test(name))) {
          await cp(join(prebuilds, platform, "fs-native-extensions.node"), join(chunks, `lock-${platform}.node`));
        }
      });
    },
  };
}

/** Writes the licences of the bundled libraries into `folder`. */
export function licences(folder: string): EsbuildPlugin {
  return {
    name: "licences",
    setup(build) {
      build.onEnd(async ({ metafile }) => {
        if (!metafile) return;
        const bundled = Object.values(metafile.outputs).flatMap(({ inputs }) => Object.keys(inputs));
        await mkdir(folder, { recursive: true });
        await writeFile(join(folder, LICENCES_FILE), licencesOf([...new Set(bundled)]));
      });
    },
  };
}

/** `import()` would start Node's ES module loader, and go round the launcher. */
export const lazyRequires: ChunkPlugin = {
  name: "lazy-requires",
  renderChunk: (code) => ({
    code: code
      .replace(/^#!.*/, "")
      .replace(/(?<![\w.])import\(("[\w./:@-]+")\)/g, "Promise.resolve().then(() => require($1))"),
  }),
};
