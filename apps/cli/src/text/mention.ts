import type { Mention } from "@blocker/catalog";
import { style } from "@blocker/terminal";

export function mentionText({ id, title, project, status }: Mention): string {
  return title === null
    ? `${id} ${style.yellow("(not in the catalog)")}`
    : `${title} ${style.dim(`(${project}, ${status})`)}`;
}
