import { isNegative } from "../language/clauses.ts";
import type { Sentence } from "../language/stance.ts";
import type { Statement } from "../types.ts";
import { explainedShapes, namedShapes } from "./ban-shapes.ts";
import { bansOf } from "./bans.ts";
import { overlapRules } from "./overlap.ts";
import { RARITY, rarityOf } from "./rarity.ts";
import type { Rule, Setting } from "./rule.ts";

/** A rejected or superseded decision rules out what it alone proposed. */
export function abandonedRules(adr: Statement, [headline, ...rest]: Sentence[], setting: Setting): Rule[] {
  const proposed = headline?.tokens.filter(({ stance }) => stance === "adds") ?? [];
  const own = proposed.filter(({ term }) => term && !setting.approved.has(term));
  if (adr.status === "superseded" && own.length === 0) return [];
  const names = own.filter(({ product, isName }) => product || isName).flatMap((token) => namedShapes([token]));
  const shapes = names.length > 0 ? names : namedShapes(proposed);
  // Of "refresh feeds through a proxy", it is the proxy that was given up.
  const meansAt = proposed.findIndex(({ word }) => /^(?:with|through|via|using|in|on)$/.test(word));
  const means = meansAt < 0 || names.length > 0 ? [] : proposed.slice(meansAt);
  const givenUp = means.some(({ term }) => rarityOf(term, setting) >= RARITY.everyday)
    ? namedShapes(means).map((shape) => ({ ...shape, places: shapes.map(({ object }) => object) }))
    : shapes;
  const explained = rest
    .filter(({ tokens }) => adr.status === "rejected" && !tokens.some(isNegative))
    .flatMap(({ tokens }) => explainedShapes(tokens, false));
  return [
    ...shapes.flatMap((shape) => bansOf(shape, adr, "conflict", setting)),
    ...overlapRules([...givenUp, ...explained], adr, "conflict", setting),
  ].map(unlessLeft);
}

/** Work that takes things off what was given up is part of giving it up. */
function unlessLeft(rule: Rule): Rule {
  return {
    ...rule,
    test: (work) => {
      const hit = rule.test(work);
      if (!hit?.token) return hit;
      const { tokens } = hit.sentence;
      return tokens[tokens.indexOf(hit.token) - 1]?.word === "off" ? { ...hit, isSure: false } : hit;
    },
  };
}
