import { resolve } from "node:path";
import { messageOf } from "@blocker/schema";
import { scoreFolder } from "./score-folder.ts";

const [folder] = process.argv.slice(2);

if (folder === undefined) {
  console.error("Usage: npm run score -- <folder of cases>");
  process.exitCode = 2;
} else {
  try {
    // npm runs scripts from the repository's root, and says in INIT_CWD where it was called.
    console.log((await scoreFolder(resolve(process.env.INIT_CWD ?? "", folder))).join("\n"));
  } catch (error) {
    console.error(messageOf(error));
    process.exitCode = 1;
  }
}
