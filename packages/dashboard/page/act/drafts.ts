import { Shared } from "../shared.ts";

/** Unsent answers by blocker ID. They stay in memory and out of storage, since one may hold a secret. */
export const drafts = new Shared<ReadonlyMap<string, string>>(new Map());

export function setDraft(id: string, text: string): void {
  const next = new Map(drafts.get());
  if (text) next.set(id, text);
  else next.delete(id);
  drafts.set(next);
}
