import { createHash } from "node:crypto";
import { writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

const ICON =
  "%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Ccircle cx='8' cy='8' r='8' fill='%23c2410c'/%3E%3Cpath d='M3.5 8h9' stroke='%23fff' stroke-width='2.5'/%3E%3C/svg%3E";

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

function hashOf(text: string): string {
  return `'sha256-${createHash("sha256").update(text).digest("base64")}'`;
}

const script = bundle("main.tsx");
const style = bundle("style.css");
const policy = [
  "default-src 'none'",
  // Browsers disagree on whether 'self' covers the files beside a page on disk.
  `script-src ${hashOf(script)} 'self' file:`,
  `style-src ${hashOf(style)}`,
  "img-src data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

const page = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>Blocker</title>
<link rel="icon" href="data:image/svg+xml,${ICON}">
<style>${style}</style>
</head>
<body>
<noscript>This page needs JavaScript. SUPERVISOR-STATUS.md, in the same folder, says the same.</noscript>
<script>${script}</script>
</body>
</html>
`;

writeFileSync(new URL("../src/page.generated.js", import.meta.url), `export const PAGE = ${JSON.stringify(page)};\n`);
