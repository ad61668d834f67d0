import type { Problem } from "@blocker/schema";
import { capped, heading, paragraph, shortPath, style } from "./layout.ts";

const MOST_SHOWN = 10;

export function problemsText(problems: readonly Problem[]): string | null {
  if (problems.length === 0) return null;
  return [heading("Problems", problems.length), ...capped(problems, MOST_SHOWN, problemText)].join("\n");
}

function problemText({ path, message }: Problem): string {
  return `  ${style.yellow(`! ${shortPath(path)}`)}\n${paragraph(message, "    ")}`;
}
