import { readFileSync } from "node:fs";

export interface Example {
  language: "ts" | "sh";
  code: string;
  output: string;
}

/** The first `ts` or `sh` block of a Markdown file that has a `text` block, its output, right after it. */
export function exampleIn(path: string): Example {
  const parts = readFileSync(path, "utf8").split(/^```/m);
  const index = parts.findIndex(
    (part, at) => /^(?:ts|sh)\n/.test(part) && !parts[at + 1]?.trim() && parts[at + 2]?.startsWith("text\n"),
  );
  const [code, , output] = index < 0 ? [] : parts.slice(index);
  if (!code || !output) throw new Error(`${path} has no ts or sh block with a text block after it.`);
  return { language: code.startsWith("ts") ? "ts" : "sh", code: bodyOf(code), output: bodyOf(output) };
}

function bodyOf(block: string): string {
  return block.slice(block.indexOf("\n") + 1);
}
