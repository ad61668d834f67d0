import { resolve } from "node:path";
import { messageOf } from "@blocker/schema";
import { scoreDuplicates } from "./score-duplicates.ts";
import { scoreFolder } from "./score-folder.ts";

// npm runs scripts from the repository's root, and says in INIT_CWD where it was called.
const [folder, duplicates] = process.argv.slice(2).map((path) => resolve(process.env.INIT_CWD ?? "", path));

if (folder === undefined) {
  console.error("Usage: npm run score -- <folder of cases>");
  console.error("       npm run score -- <folder of projects> <duplicates.json>");
  process.exitCode = 2;
} else {
  try {
    const report = duplicates === undefined ? await scoreFolder(folder) : scoreDuplicates(folder, duplicates);
    console.log(report.join("\n"));
  } catch (error) {
    console.error(messageOf(error));
    process.exitCode = 1;
  }
}
