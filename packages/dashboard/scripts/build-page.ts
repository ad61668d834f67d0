import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";
import { LICENCES_FILE, licencesOf } from "../../../tools/bundle/src/licences.ts";

const bundled: string[] = [];

function bundle(entry: string): string {
  const { outputFiles, metafile } = buildSync({
    entryPoints: [fileURLToPath(new URL(`../page/${entry}`, import.meta.url))],
    bundle: true,
    minify: true,
    write: false,
    metafile: true,
    target: "es2022",
    conditions: ["@blocker/source"],
    // Only modules that the page does not use import these, and they are dropped.
    external: ["node:*"],
  });
  bundled.push(...Object.keys(metafile.inputs));
  return outputFiles.map(({ text }) => text).join("");
}

const parts = { SCRIPT: bundle("main.tsx"), STYLE: bundle("style.css") };
const lines = Object.entries(parts).map(([name, text]) => `export const ${name} = ${JSON.stringify(text)};\n`);
writeFileSync(new URL("../src/page.generated.js", import.meta.url), lines.join(""));
writeFileSync(new URL(`../${LICENCES_FILE}`, import.meta.url), licencesOf(bundled));
