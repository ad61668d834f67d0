import { parseYaml } from "@blocker/markdown";
import { isRecord } from "@blocker/schema";

/** The `export.path` of a Beads config.yaml, which may be written as one key or nested. */
export function parseBeadsExportPath(text: string): string | null {
  const config: unknown = parseYaml(text);
  if (!isRecord(config)) return null;
  const path = config["export.path"] ?? (isRecord(config.export) ? config.export.path : null);
  return typeof path === "string" && path ? path : null;
}
