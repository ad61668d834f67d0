import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { timestamp } from "@blocker/schema";

const FIXTURES = fileURLToPath(new URL("../../../fixtures/portfolio", import.meta.url));
/** The day that is "today" in the fixtures. */
const WRITTEN_ON = Date.parse("2027-01-01");

/**
 * Copies the demo's projects into `folder` and returns their paths.
 * Every date moves up to `now`, so that the earlier blocker stays recent enough to count as a recurrence.
 */
export function copyPortfolio(folder: string, now: Date): string[] {
  const moveDates = (text: string): string =>
    text.replace(/\d{4}-\d\d-\d\d/g, (day) => timestamp(Date.parse(day) + now.getTime() - WRITTEN_ON).slice(0, 10));

  for (const entry of readdirSync(FIXTURES, { recursive: true, withFileTypes: true })) {
    if (!entry.isFile()) continue;
    const source = join(entry.parentPath, entry.name);
    const copy = join(folder, moveDates(relative(FIXTURES, source)));
    mkdirSync(dirname(copy), { recursive: true });
    writeFileSync(copy, moveDates(readFileSync(source, "utf8")));
  }
  const projects = readdirSync(folder, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return projects.map(({ name }) => join(folder, name));
}
