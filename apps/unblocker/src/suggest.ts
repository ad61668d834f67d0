import type { Blocker, Category } from "@blocker/schema";
import { classify } from "@blocker/triage";

export function suggestCategory({ title, blocked_because, user_action_required }: Blocker): Category {
  return classify({ title, detail: blocked_because ?? "", action: user_action_required }).category;
}
