import { join } from "node:path";
import { type BlueprintStatus, parseStatus, STATUS_FILES } from "@blocker/blueprint";
import { realPath } from "@blocker/store";
import { naming, readInside } from "./files.ts";

export function statusIn(folder: string): BlueprintStatus | null {
  const text = readInside(realPath(folder), STATUS_FILES.status);
  return text === null ? null : naming(join(folder, STATUS_FILES.status), () => parseStatus(text));
}
