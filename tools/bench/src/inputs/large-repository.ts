import type { Files } from "./input.ts";
import type { Item } from "./items.ts";
import { sourceFiles } from "./source-files.ts";

const FILES_PER_FOLDER = 20;

/** `generated` is known to be ignored only from `.gitignore`. */
const CODE_FILES = { node_modules: 120_000, generated: 55_000, src: 20_000 };
const PAGES = 5000;

/** One repository of 200,000 files, most of them ignored, with the items among its 5,000 Markdown files. */
export function* largeRepository(items: Item[]): Files {
  const project = items[0]?.project;
  const place = (top: string, index: number): string => {
    const folder = Math.floor(index / FILES_PER_FOLDER);
    return `${project}/${top}/part-${folder % 50}/unit-${folder}/file-${index}`;
  };
  yield [`${project}/.git/HEAD`, "ref: refs/heads/main\n"];
  yield [`${project}/.gitignore`, "node_modules/\ngenerated/\n*.log\n"];
  for (const [top, count] of Object.entries(CODE_FILES)) {
    for (let index = 0; index < count; index++) yield [`${place(top, index)}.js`, ""];
  }
  for (let index = 0; index < PAGES; index++) {
    const paragraph = `Step ${index} reads its settings, runs once and writes a summary for the next step.\n\n`;
    yield [`${place("docs", index)}.md`, `# Step ${index}\n\n${paragraph.repeat(30)}`];
  }
  yield* sourceFiles(items);
}
