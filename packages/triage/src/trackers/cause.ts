import { type Category, type Finding, UNKNOWN_CATEGORY } from "@blocker/schema";
import { classify } from "../classify/index.ts";
import { canonicalId } from "./item.ts";
import type { Neighbours } from "./neighbours.ts";

const EXTERNAL: Category = "External project/team dependency";
const LABEL_OF_CAUSE = /block|need|wait/i;
/** "Their changes" names nothing that another project could be found by. */
const SOMEONES = /^waiting on (?:their|his|her|its)\b/i;

/**
 * The category and hints of a blocked item. Its title names the job, which is often not what stops it
 * ("Add the billing page" needs no payment), so the title counts only when nothing better is known.
 */
export function causeOf({ item, waitsOn }: Neighbours, keys: Set<string>): Pick<Finding, "category" | "hints"> {
  const { title, labels, externalWaits, account } = item;
  const reason = account?.reason ?? "";
  const stated = classify({
    title: account?.ask ?? "",
    detail: [reason, ...externalWaits].join("\n"),
    labels: labels.filter((label) => LABEL_OF_CAUSE.test(label)),
  });
  if (externalWaits.length > 0) {
    return { category: stated.category === UNKNOWN_CATEGORY ? EXTERNAL : stated.category, hints: externalWaits };
  }
  const hints = stated.hints.filter((hint) => !SOMEONES.test(hint) && !namesItem(hint, keys));
  const isLocal = hints.length === 0 && (waitsOn.length > 0 || namesItem(reason, keys));
  if (stated.category !== UNKNOWN_CATEGORY && !(isLocal && stated.category === EXTERNAL)) {
    return { category: stated.category, hints };
  }
  const detail = reason ? "" : (account?.summary ?? "");
  return { category: isLocal ? UNKNOWN_CATEGORY : classify({ title, detail, labels }).category, hints };
}

function namesItem(text: string, keys: Set<string>): boolean {
  return (text.match(/[\w-]+(?:\.\d+)*/g) ?? []).some((word) => keys.has(word) || keys.has(canonicalId(word)));
}
