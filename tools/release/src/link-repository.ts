// Points each package's manifest and README at the repository that the release runs in, which only GitHub can name.
// It edits the checkout in the current folder, just before publishing; the edits are never committed.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { manifestIn, publishedFolders } from "./workspace.ts";

const RELATIVE_LINK = /(?<=\]\()\.\.?\/[^\s)]*/g;

const repository = `${variable("GITHUB_SERVER_URL")}/${variable("GITHUB_REPOSITORY")}`;
// By commit, so that an old version's page keeps leading to that version's docs.
const files = `${repository}/blob/${variable("GITHUB_SHA")}`;

for (const directory of publishedFolders(".")) {
  const manifest = { ...manifestIn(directory), repository: { type: "git", url: `git+${repository}.git`, directory } };
  writeFileSync(join(directory, "package.json"), `${JSON.stringify(manifest, null, 2)}\n`);

  const readme = join(directory, "README.md");
  const absolute = (link: string): string => new URL(link, `${files}/${directory}/`).href;
  writeFileSync(readme, readFileSync(readme, "utf8").replace(RELATIVE_LINK, absolute));
}

function variable(name: string): string {
  const value = process.env[name];
  if (value) return value;
  throw new Error(`${name} is not set. A release runs in GitHub Actions, which sets it.`);
}
