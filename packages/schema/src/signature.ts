import { createHash } from "node:crypto";
import type { Blocker } from "./blocker.ts";

export type Signed = Pick<Blocker, "project_path" | "workstream" | "category" | "user_action_required">;

/** Equal for two blockers that ask the same thing in the same place. */
export function signatureOf({ project_path, workstream, category, user_action_required }: Signed): string {
  const place = workstream === null ? project_path : `${project_path}:${workstream}`;
  const action = user_action_required
    .toLowerCase()
    .replace(/\s+/g, " ")
    .trim()
    .replace(/(?<![.,;:!?])[.,;:!?]+$/, "");
  return createHash("sha1").update(`${place}:${category}:${action}`).digest("hex");
}
