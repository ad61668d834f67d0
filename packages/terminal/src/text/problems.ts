import type { Problem } from "@blocker/schema";
import { heading, paragraph, shortPath, style } from "./layout.ts";

const MOST_SHOWN = 10;

export function problemsText(problems: readonly Problem[]): string | null {
  if (problems.length === 0) return null;
  const shown = problems
    .slice(0, MOST_SHOWN)
    .map(({ path, message }) => `  ${style.yellow(`! ${shortPath(path)}`)}\n${paragraph(message, "    ")}`);
  const rest =
    problems.length > MOST_SHOWN ? [`  and ${problems.length - MOST_SHOWN} more; --json lists them all.`] : [];
  return [heading("Problems", problems.length), ...shown, ...rest].join("\n");
}
