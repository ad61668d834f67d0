import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";

/** With "LICENSE" in its name, pnpm would take it for ours, and leave ours out of the tarball. */
export const LICENCES_FILE = "THIRD-PARTY-NOTICES.txt";

const LIBRARY_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const LEGAL_FILE = /^(?:licen[cs]e|copying|notice|third.party)/i;
const RULE = `\n\n${"=".repeat(80)}\n`;

/** The licences of the libraries that `files` come from. They are named as esbuild names them, with forward slashes. */
export function licencesOf(files: readonly string[]): string {
  const libraries = new Set(files.flatMap((file) => LIBRARY_FOLDER.exec(file)?.[0] ?? []));
  const bundles = files.filter((file) => file.endsWith(".generated.js"));
  const notices = new Set([...[...libraries].map(noticeOf), ...bundles.flatMap(noticesOfBundle)]);
  return ["This build holds code from the libraries below.", ...[...notices].sort()].join(RULE);
}

function noticeOf(folder: string): string {
  const { name, version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && LEGAL_FILE.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), "utf8").trim());
  if (texts.length === 0) throw new Error(`${name} has no licence file, so it cannot be bundled.`);
  return [`${name} ${version} (${license})`, ...texts].join("\n\n");
}

/** A generated file in `src` is a bundle itself, and its licences lie in its package's folder. */
function noticesOfBundle(file: string): string[] {
  return readFileSync(join(dirname(file), "..", LICENCES_FILE), "utf8")
    .split(RULE)
    .slice(1);
}
