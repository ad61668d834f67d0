import Table from "cli-table3";
import { style } from "./layout.ts";

const BORDERS =
  "top top-mid top-left top-right bottom bottom-mid bottom-left bottom-right left left-mid mid mid-mid right right-mid middle";

/** Aligned columns with no borders. */
export function table(head: readonly string[], rows: readonly (string | number)[][]): string {
  const drawn = new Table({
    head: head.map((name) => style.dim(name)),
    chars: Object.fromEntries(BORDERS.split(" ").map((part) => [part, ""])),
    style: { head: [], border: [], "padding-left": 2, "padding-right": 0 },
  });
  drawn.push(...rows);
  return drawn
    .toString()
    .split("\n")
    .map((line) => line.trimEnd())
    .join("\n");
}
