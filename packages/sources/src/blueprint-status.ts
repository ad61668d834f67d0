import { join } from "node:path";
import type { BlueprintStatus } from "@blocker/blueprint";
import { BlockerError, isInside, messageOf } from "@blocker/schema";
import { readDocument } from "./document.ts";
import { resolveLinks, rootAt } from "./root.ts";

/** What the blueprint keeper last recorded for the project in this folder; null when it has never run there. */
export async function readBlueprintStatus(folder: string): Promise<BlueprintStatus | null> {
  const { parseStatus, STATUS_FILES } = await import("./lazy/blueprint-status.ts");
  try {
    const root = rootAt(folder);
    const path = resolveLinks(root, STATUS_FILES.status);
    if (path === null) return null;
    if (!isInside(root.path, path)) throw new Error("It is a link that leads outside the project.");
    return parseStatus(readDocument(path));
  } catch (error) {
    const hint = error instanceof BlockerError ? error.hint : null;
    throw new BlockerError("invalid_file", `${join(folder, STATUS_FILES.status)}: ${messageOf(error)}`, hint);
  }
}
