import type { Sentence } from "../language/stance.ts";
import type { Token } from "../language/tokens.ts";
import { RARITY, rarityOf } from "../rules/rarity.ts";
import type { Rule, Setting } from "../rules/rule.ts";
import type { Statement } from "../types.ts";
import { lexicon } from "../vocabulary/lexicon.ts";
import { bansOf } from "./bans.ts";
import { namedShapes } from "./nouns.ts";
import type { Shape } from "./types.ts";

/** A rejected or superseded decision rules out what its title proposed, and the products that only it names. */
export function abandonedRules(adr: Statement, [title, ...details]: Sentence[], setting: Setting): Rule[] {
  const proposed = title?.tokens.filter(({ stance }) => stance === "adds") ?? [];
  const explained = details
    .flatMap(({ tokens }) => tokens)
    .filter(
      ({ term, stance, product, isName }) => stance === "adds" && (product || isName) && !setting.familiar.has(term),
    );
  const shapes = [...proposedShapes(adr, proposed, setting), ...explained.flatMap((token) => namedShapes([token]))];
  return bansOf(shapes, adr, "conflict", setting);
}

function proposedShapes(adr: Statement, proposed: Token[], setting: Setting): Shape[] {
  const own = proposed.filter(({ term }) => term && !setting.approved.has(term));
  if (adr.status === "superseded" && own.length === 0) return [];
  // Of "refresh feeds through a proxy", it is the proxy that was given up.
  const meansAt = proposed.findIndex(({ word }) => /^(?:with|through|via|using|in|on)$/.test(word));
  const means = meansAt < 0 ? [] : proposed.slice(meansAt);
  const rarities = means.filter(({ term }) => term).map(({ term }) => rarityOf(term, setting));
  // A lone rare word there is a name, even in lower case.
  const isNamed = rarities.length === 1 && rarities[0] === RARITY.rare;
  const names = own
    .filter(({ term, product }) => product || !lexicon().everyday.has(term))
    .filter(
      (token) => token.product || token.isName || /^[A-Z]{3,}/.test(token.raw) || (isNamed && means.includes(token)),
    );
  return names.length > 0
    ? names.flatMap((token) => namedShapes([{ ...token, isName: true }]))
    : namedShapes(rarities.some((rarity) => rarity >= RARITY.everyday) ? means : proposed);
}
