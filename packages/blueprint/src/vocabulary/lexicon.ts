import { stem } from "porter2";
import { EVERYDAY, UPKEEP } from "./everyday.ts";
import { FEATURES } from "./features.ts";
import { DEEDS, KINDS } from "./kinds.ts";
import { Phrases } from "./phrases.ts";
import { FAMILIES, NAMES } from "./products.ts";
import { SAFEGUARDS } from "./safeguards.ts";
import { SYNONYMS, UNSTEMMED } from "./synonyms.ts";
import { TRADES } from "./trades.ts";
import { COMMON, IDIOMS, PLUMBING } from "./words.ts";

export interface Product {
  term: string;
  /** The terms for its kind, which it shares with its rivals. Empty when it has none. */
  family: readonly string[];
  needsCapital: boolean;
}

/** What a run of words tells of wider things, each of which is known by its terms, joined with spaces. */
export interface Meaning {
  /** The run itself. */
  key: string;
  implies: string[];
  hints: string[];
}

/** The word lists in the form in which text is looked up. */
export interface Lexicon {
  /** By words as written. */
  idioms: Phrases<string>;
  products: Phrases<Product>;
  /** By stems. */
  synonyms: Phrases<string>;
  /** By terms, which are stems with synonyms made one. */
  meanings: Phrases<Meaning>;
  opposites: Phrases<string[]>;
  safeguards: ReadonlySet<string>;
  /** The names of features and trades. */
  topics: ReadonlySet<string>;
  deeds: ReadonlySet<string>;
  common: ReadonlySet<string>;
  everyday: ReadonlySet<string>;
  upkeep: ReadonlySet<string>;
  plumbing: ReadonlySet<string>;
}

/** The stemmer leaves these endings on short words, which keeps "tracker" from "track" and "searchable" from "search". */
const DERIVED = /^(?!(?:serv|wait|head|fold|form|post|show|view)er$)(.{4,})(?:er|abl)$/;
const WHOLE = new Set(UNSTEMMED.trim().split(/\s+/));
const BRITISH = /(..[^aeiou])is(e[sd]?|ing|ations?)$/;

export function stemOf(word: string): string {
  if (WHOLE.has(word)) return word.replace(/(?<=follower|rating|locale)s$/, "");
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
  const namesIn = (table: string): Set<string> =>
    new Set(rows(table).flatMap(({ head }) => listOf(head).map((name) => terms(name).join(" "))));
  const topics = namesIn(FEATURES + TRADES);
  const opposites = new Phrases<string[]>();
  for (const { head, entries } of rows(SAFEGUARDS)) {
    for (const key of entries.map(terms)) opposites.set(key, [...(opposites.get(key) ?? []), ...termsIn(head)]);
  }
  const idioms = new Phrases<string>();
  for (const [phrase, word] of Object.entries(IDIOMS)) idioms.set(phrase.split(" "), word);
  return {
    idioms,
    products,
    synonyms,
    meanings: meaningsIn(DEEDS + KINDS + FEATURES + TRADES, terms, topics),
    opposites,
    safeguards: new Set(rows(SAFEGUARDS).flatMap(({ head }) => head.split(" ").flatMap(terms))),
    topics,
    deeds: namesIn(DEEDS),
    plumbing: termsIn(PLUMBING),
    everyday: termsIn(`${EVERYDAY} ${UPKEEP}`),
    upkeep: termsIn(UPKEEP),
    common: termsIn(COMMON),
  };
}

function meaningsIn(table: string, termsOf: (phrase: string) => string[], topics: Set<string>): Phrases<Meaning> {
  const meanings = new Phrases<Meaning>();
  const meaningOf = (phrase: string): Meaning => {
    const terms = termsOf(phrase);
    const meaning = meanings.get(terms) ?? { key: terms.join(" "), implies: [], hints: [] };
    meanings.set(terms, meaning);
    return meaning;
  };
  for (const { head, entries, hints } of rows(table)) {
    const names = listOf(head).map(meaningOf);
    const keys = names.map(({ key }) => key);
    for (const sign of entries.map(meaningOf)) sign.implies.push(...keys);
    // A topic's name of one word has other senses too, so it only hints at the other names.
    for (const name of names)
      (topics.has(name.key) && !name.key.includes(" ") ? name.hints : name.implies).push(...keys);
    for (const hint of hints.map(meaningOf)) hint.hints.push(...keys);
  }
  return meanings;
}

/** Lines of `head: a, b; c, d`, where the head and the hints after the semicolon may be missing. */
function rows(table: string): { head: string; entries: string[]; hints: string[] }[] {
  return table
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => {
      const colon = line.indexOf(":");
      const [entries = [], hints = []] = line
        .slice(colon + 1)
        .split(";")
        .map(listOf);
      return { head: line.slice(0, Math.max(colon, 0)).trim(), entries, hints };
    });
}

function listOf(text: string): string[] {
  return text
    .split(",")
    .map((entry) => entry.trim())
    .filter(Boolean);
}
