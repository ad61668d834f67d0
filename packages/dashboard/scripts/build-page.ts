import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

function bundle(entry: string): string {
  const { outputFiles } = buildSync({
    entryPoints: [fileURLToPath(new URL(`../page/${entry}`, import.meta.url))],
    bundle: true,
    minify: true,
    write: false,
    target: "es2022",
    conditions: ["@blocker/source"],
    // Only modules that the page does not use import these, and they are dropped.
    external: ["node:*"],
  });
  return outputFiles.map(({ text }) => text).join("");
}

const parts = { SCRIPT: bundle("main.tsx"), STYLE: bundle("style.css") };
const lines = Object.entries(parts).map(([name, text]) => `export const ${name} = ${JSON.stringify(text)};\n`);
writeFileSync(new URL("../src/page.generated.js", import.meta.url), lines.join(""));
