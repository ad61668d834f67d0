import { stem } from "porter2";
import { SAFEGUARDS, SYNONYMS, UNSTEMMED } from "./concepts.ts";
import { EVERYDAY, UPKEEP } from "./everyday.ts";
import { KINDS } from "./kinds.ts";
import { Phrases } from "./phrases.ts";
import { FAMILIES, NAMES } from "./products.ts";
import { COMMON, IDIOMS, PLUMBING } from "./words.ts";

export interface Product {
  term: string;
  /** The terms for its kind, which it shares with its rivals. Empty when it has none. */
  family: readonly string[];
  needsCapital: boolean;
}

/** The word lists in the form in which text is looked up. */
export interface Lexicon {
  /** By words as written. */
  idioms: Phrases<string>;
  products: Phrases<Product>;
  /** By stems. */
  synonyms: Phrases<string>;
  /** By terms, which are stems with synonyms made one. */
  kinds: Phrases<string[]>;
  opposites: Phrases<string[]>;
  safeguards: ReadonlySet<string>;
  /** Terms that name a whole field, such as `blockchain`. */
  topics: ReadonlySet<string>;
  common: ReadonlySet<string>;
  everyday: ReadonlySet<string>;
  upkeep: ReadonlySet<string>;
  plumbing: ReadonlySet<string>;
}

const TOPICS =
  "telemetry analytics billing monetization advert blockchain cryptocurrency ai gamification chat localization multitenant ecommerce social copyleft orm payment";

/** The stemmer leaves these endings on short words, which keeps "tracker" from "track" and "searchable" from "search". */
const DERIVED = /^(?!(?:serv|head|fold|form|post|show|view)er$)(.{4,})(?:er|abl)$/;
const BRITISH = /(..[^aeiou])is(e[sd]?|ing|ations?)$/;

export function stemOf(word: string): string {
  if (UNSTEMMED.has(word)) return word.replace(/(?<=follower|rating|locale)s$/, "");
  const stemmed = stem(word.includes("is") ? word.replace(BRITISH, "$1iz$2") : word);
  const base = DERIVED.exec(stemmed)?.[1];
  return base ? stem(`${base}ing`) : stemmed;
}

let built: Lexicon | undefined;

/** Built on first use, and never changed. */
export function lexicon(): Lexicon {
  built ??= build();
  return built;
}

function build(): Lexicon {
  const stems = (phrase: string): string[] => phrase.replace("'s", "").split(" ").map(stemOf);
  const synonyms = new Phrases<string>();
  for (const { entries } of rows(SYNONYMS)) {
    for (const phrase of entries) synonyms.set(stems(phrase), stemOf(entries[0] ?? ""));
  }
  const products = new Phrases<Product>();
  for (const { head, entries } of [...rows(FAMILIES), ...rows(NAMES)]) {
    const family = head ? synonyms.replace(stems(head)) : [];
    for (const names of entries.map((entry) => entry.split("="))) {
      const term = stemOf((names[0] ?? "").toLowerCase().replaceAll(" ", ""));
      for (const name of names)
        products.set(name.toLowerCase().split(" "), { term, family, needsCapital: /[A-Z]/.test(name) });
    }
  }
  const terms = (phrase: string): string[] => {
    const product = products.get(phrase.split(" "));
    return product ? [product.term] : synonyms.replace(stems(phrase));
  };
  const termsIn = (list: string): Set<string> => new Set(list.trim().split(/\s+/).flatMap(terms));
  const byPhrase = (table: string): Phrases<string[]> => {
    const phrases = new Phrases<string[]>();
    for (const { head, entries } of rows(table)) {
      const wider = head.split(" ").flatMap(terms);
      for (const key of entries.map(terms)) phrases.set(key, [...(phrases.get(key) ?? []), ...wider]);
    }
    return phrases;
  };
  const idioms = new Phrases<string>();
  for (const [phrase, word] of Object.entries(IDIOMS)) idioms.set(phrase.split(" "), word);
  return {
    idioms,
    products,
    synonyms,
    kinds: byPhrase(KINDS),
    opposites: byPhrase(SAFEGUARDS),
    safeguards: new Set(rows(SAFEGUARDS).flatMap(({ head }) => head.split(" ").flatMap(terms))),
    topics: termsIn(TOPICS),
    plumbing: termsIn(PLUMBING),
    everyday: termsIn(`${EVERYDAY} ${UPKEEP}`),
    upkeep: termsIn(UPKEEP),
    common: termsIn(COMMON),
  };
}

/** Lines of `head: a, b`, where the head may be missing. */
function rows(table: string): { head: string; entries: string[] }[] {
  return table
    .trim()
    .split("\n")
    .map((line) => {
      const colon = line.indexOf(":");
      const entries = line
        .slice(colon + 1)
        .split(",")
        .map((entry) => entry.trim());
      return { head: line.slice(0, Math.max(colon, 0)).trim(), entries: entries.filter(Boolean) };
    });
}
