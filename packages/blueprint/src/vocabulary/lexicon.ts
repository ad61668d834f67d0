import { stem } from "porter2";
import { CONTRARIES } from "./contraries.ts";
import { EVERYDAY, UPKEEP } from "./everyday.ts";
import { FEATURES } from "./features.ts";
import { IDIOMS } from "./idioms.ts";
import { DEEDS, KINDS } from "./kinds.ts";
import { MEMBERS } from "./members.ts";
import { Phrases } from "./phrases.ts";
import { FAMILIES, NAMES } from "./products.ts";
import { SAFEGUARDS } from "./safeguards.ts";
import { SETS } from "./sets.ts";
import { SYNONYMS, UNSTEMMED } from "./synonyms.ts";
import { TRADES } from "./trades.ts";
import { COMMON, PLUMBING } from "./words.ts";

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
  contraries: { stated: ReadonlySet<string>; contrary: ReadonlySet<string> }[];
  sets: { members: ReadonlySet<string>; topics: string[] }[];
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
const DERIVED = /^(?!(?:serv|call|wait|head|fold|form|post|show|view)er$)(.{4,})(?:er|abl)$/;
const WHOLE = new Set(UNSTEMMED.trim().split(/\s+/));
const BRITISH = /(..[^aeiou])is(e[sd]?|ing|ations?)$/;

export function stemOf(word: string): string {
  if (WHOLE.has(word)) return word.replace(/(?<=follower|rating|locale|applicant|conversation)s$/, "");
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
  // The tables repeat their words, and stemming is most of the work.
  const stemOnce = once(stemOf);
  const stems = (phrase: string): string[] => phrase.replace("'s", "").split(" ").map(stemOnce);
  const synonyms = new Phrases<string>();
  for (const { entries } of rows(SYNONYMS)) {
    for (const phrase of entries) synonyms.set(stems(phrase), stemOnce(entries[0] ?? ""));
  }
  const products = productsIn(rows(FAMILIES + NAMES), (head) => synonyms.replace(stems(head)));
  const terms = once((phrase): string[] => {
    const product = products.get(phrase.split(" "));
    return product ? [product.term] : synonyms.replace(stems(phrase));
  });
  const termsIn = (list: string): Set<string> => new Set(list.trim().split(/\s+/).flatMap(terms));
  const namesIn = (table: Row[]): Set<string> =>
    new Set(table.flatMap(({ head }) => listOf(head).map((name) => terms(name).join(" "))));
  const [deeds, topics, safeguards] = [rows(DEEDS), rows(FEATURES + TRADES + MEMBERS), rows(SAFEGUARDS)];
  const opposites = new Phrases<string[]>();
  for (const { head, entries } of safeguards) {
    for (const key of entries.map(terms)) opposites.set(key, [...(opposites.get(key) ?? []), ...termsIn(head)]);
  }
  const idioms = new Phrases<string>();
  for (const [phrase, word] of Object.entries(IDIOMS)) idioms.set(phrase.split(" "), word);
  const topicNames = namesIn(topics);
  return {
    idioms,
    products,
    synonyms,
    meanings: meaningsIn([...deeds, ...rows(KINDS), ...topics], terms, topicNames),
    opposites,
    contraries: rows(CONTRARIES).map(({ head, entries }) => ({
      stated: new Set(listOf(head).flatMap(terms)),
      contrary: new Set(entries.flatMap(terms)),
    })),
    sets: rows(SETS).map(({ head, entries }) => ({
      members: new Set(entries.flatMap(terms)),
      topics: listOf(head).flatMap(terms),
    })),
    safeguards: termsIn(safeguards.map(({ head }) => head).join(" ")),
    topics: topicNames,
    deeds: namesIn(deeds),
    plumbing: termsIn(PLUMBING),
    everyday: termsIn(`${EVERYDAY} ${UPKEEP}`),
    upkeep: termsIn(UPKEEP),
    common: termsIn(COMMON),
  };
}

function productsIn(table: Row[], termsOf: (phrase: string) => string[]): Phrases<Product> {
  const products = new Phrases<Product>();
  for (const { head, entries } of table) {
    const family = head ? termsOf(head) : [];
    for (const names of entries.map((entry) => entry.split("="))) {
      const term = stemOf((names[0] ?? "").toLowerCase().replaceAll(" ", ""));
      for (const name of names)
        products.set(name.toLowerCase().split(" "), { term, family, needsCapital: /[A-Z]/.test(name) });
    }
  }
  return products;
}

function meaningsIn(table: Row[], termsOf: (phrase: string) => string[], topics: Set<string>): Phrases<Meaning> {
  const meanings = new Phrases<Meaning>();
  const meaningOf = once((phrase): Meaning => {
    const terms = termsOf(phrase);
    const meaning = meanings.get(terms) ?? { key: terms.join(" "), implies: [], hints: [] };
    meanings.set(terms, meaning);
    return meaning;
  });
  for (const { head, entries, hints } of table) {
    const names = listOf(head).map(meaningOf);
    const keys = names.map(({ key }) => key);
    for (const sign of entries) meaningOf(sign).implies.push(...keys);
    for (const hint of hints) meaningOf(hint).hints.push(...keys);
    // A topic's name of one word has other senses too, so it only hints at the other names.
    for (const name of names)
      (topics.has(name.key) && !name.key.includes(" ") ? name.hints : name.implies).push(...keys);
  }
  return meanings;
}

/** A line `head: a, b; c, d`, where the head and the hints after the semicolon may be missing. */
interface Row {
  head: string;
  entries: string[];
  hints: string[];
}

function rows(table: string): Row[] {
  return (table.match(/\S.*/g) ?? []).map((line) => {
    const colon = line.indexOf(":");
    const [entries = [], hints = []] = line
      .slice(colon + 1)
      .split(";")
      .map(listOf);
    return { head: line.slice(0, Math.max(colon, 0)), entries, hints };
  });
}

function listOf(text: string): string[] {
  return text.trim() ? text.trim().split(", ") : [];
}

function once<T>(compute: (key: string) => T): (key: string) => T {
  const known = new Map<string, T>();
  return (key) => known.get(key) ?? (known.set(key, compute(key)).get(key) as T);
}
