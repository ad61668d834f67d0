import { clausesOf, isCue } from "../language/clauses.ts";
import type { Token } from "../language/tokens.ts";
import * as words from "../language/words.ts";

/** Alternatives, each a run of words: `passwords or card numbers`. */
export type Slot = Token[][];

/** What a clause rules out: in "handlers must not write tokens to logs", all four are filled. */
export interface Shape {
  subject: Slot;
  verb: Slot;
  object: Slot;
  places: Slot[];
  /** It is the removal of the object that is ruled out, as in "never delete entries". */
  protects: boolean;
}

const EXAMPLES = /^(?:\(|e\.g|i\.e|like|including)$/;
const COMMENTARY = /^(?:only|instead|use|see|we|it|they|this|now|yet|later)$/;
const HANDED_OVER = /^(?:elsewhere|belongs?|deferred|left|stays?|remains?|lives?|handled|owned|covered|happens?)$/;
const PARTICIPLE = /(?:ed|^sent|^kept|^written|^shown|^sold|^given|^run|^read|^put|^held|^taken)$/;
const PREDICATE = /^(?:makes?|would|are|adds?|needs?|requires?|costs?|means?)$/;

/** What the negations of a sentence rule out. In a description of a change, removing something rules it out too. */
export function negatedShapes(tokens: Token[], isChange: boolean): Shape[] {
  return clausesOf(tokens).flatMap((clause) => {
    const left = clause.filter(
      ({ cue }) => cue && (words.REPLACING.has(cue.word) || words.MOVING.has(cue.word) || cue.word === "from"),
    );
    if (left.length > 0) return namedShapes(isChange ? left : left.filter(({ product }) => product));
    const cues = new Set(clause.map(({ cue }) => cue));
    const cueAt = clause.findIndex((token) => cues.has(token));
    const cue = clause[cueAt];
    if (!cue || words.PREVENTING.has(cue.word) || (words.REMOVING.has(cue.word) && !isChange)) return [];
    const [before, after] = [clause.slice(0, cueAt), clause.slice(cueAt + 1).filter((token) => token.cue)];
    const subject = before.filter((token) => token.cue);
    const removal = after.find(({ word }) => words.REMOVING.has(word));
    if (removal && subject.length > 0) {
      const places = namedShapes(after.slice(after.indexOf(removal) + 1)).map(({ object }) => object);
      return namedShapes(subject).map((shape) => ({ ...shape, places: [...shape.places, ...places], protects: true }));
    }
    const twice = after.filter(({ negations }) => negations === 2);
    if (twice.length > 0) {
      const isRemoval = words.REMOVING.has(twice[0]?.cue?.word ?? "");
      return isRemoval ? namedShapes(twice).map((shape) => ({ ...shape, protects: true })) : [];
    }
    // "No guest may edit a page" says that guests must not.
    const modalAt = after.findIndex(({ word }) => /^(?:can|may|shall|must|should)$/.test(word));
    if (cue.word === "no" && modalAt > 0 && after[modalAt + 1]?.term)
      return verbalShapes(after.slice(0, modalAt), after.slice(modalAt + 1));
    if (subject.length > 0 && (words.FORBIDDING.has(cue.word) || !after.some(({ term }) => term)))
      return namedShapes(subject);
    // "Files are kept in S3, not on disk" is about files.
    if (before.at(-1)?.word === "," && words.PREPOSITIONS.has(after[0]?.word ?? "")) {
      const topic = slotOf(
        tokens.slice(
          0,
          Math.max(
            tokens.findIndex(({ word }) => words.AUXILIARIES.has(word)),
            0,
          ),
        ),
      );
      return namedShapes(after).map((shape) => ({ ...shape, subject: topic }));
    }
    const isVerbal = cue.word === "never" || (cue.word === "not" && words.AUXILIARIES.has(before.at(-1)?.word ?? ""));
    return isVerbal ? verbalShapes(before, after) : namedShapes(after);
  });
}

/** What an item in a list of unwanted things rules out, with or without a "no" of its own. */
export function excludedShapes(tokens: Token[]): Shape[] {
  const [first = [], second = []] = clausesOf(tokens);
  const isNegated = first.some(
    (token, index) =>
      isCue(token) &&
      !words.PREVENTING.has(token.word) &&
      !words.REMOVING.has(token.word) &&
      !first.slice(0, index).some(({ word }) => word === "("),
  );
  // "Skipping or stripping adverts" rules out their removal.
  if (words.REMOVING.has(first[0]?.word ?? "") && first[0]?.word.endsWith("ing"))
    return namedShapes(first.filter((token) => !isCue(token))).map((shape) => ({ ...shape, protects: true }));
  const isList = second[0]?.word === ":" && second.some(({ word }) => word === ",") && !isCommentary(second);
  const stated = negatedShapes(tokens, false);
  if (isNegated) return stated;
  const end = first.findIndex(
    ({ word }, index) =>
      index > 0 && words.AUXILIARIES.has(word) && !first.slice(0, index).some((token) => token.word === "("),
  );
  const explained = isList ? namedShapes(second) : handedOverShapes(second);
  return [...namedShapes(end < 0 ? first : first.slice(0, end)), ...explained, ...stated];
}

/** What the explanation of such an item adds: its sub-items, and what it lists or leaves to others. */
export function explainedShapes(tokens: Token[], isFragment: boolean): Shape[] {
  const at = (pattern: RegExp): number => tokens.findIndex(({ word }) => pattern.test(word));
  if (at(HANDED_OVER) > 0) return handedOverShapes(tokens);
  if (isFragment && !isCommentary(tokens)) return namedShapes(tokens);
  const negated = negatedShapes(tokens, false);
  if (negated.length > 0) return negated;
  // "Loops and conditionals make it unreadable", and "use OverDrive for digital loans".
  if (at(/^(?:and|or)$/) > 0 && at(/^(?:and|or)$/) < at(PREDICATE)) return namedShapes(tokens.slice(0, at(PREDICATE)));
  const usedAt = at(/^(?:uses?|ha(?:s|ve)|exists?|see)$/);
  return usedAt >= 0 && at(/^for$/) > usedAt ? namedShapes(tokens.slice(at(/^for$/) + 1)) : [];
}

/** "Tax and payroll stay with the accountant". */
function handedOverShapes(tokens: Token[]): Shape[] {
  const verbAt = tokens.findIndex(({ word }) => HANDED_OVER.test(word));
  return verbAt > 0 ? namedShapes(tokens.slice(0, verbAt)) : [];
}

function isCommentary(tokens: Token[]): boolean {
  return tokens.some(
    (token) =>
      COMMENTARY.test(token.word) ||
      words.AUXILIARIES.has(token.word) ||
      (token.cue !== null && token.negations !== tokens[0]?.negations),
  );
}

function verbalShapes(before: Token[], after: Token[]): Shape[] {
  let start = after.findIndex(({ word }) => word !== "be" && word !== "ever");
  const verbs: Token[] = [];
  for (let verb = after[start]; verb?.term && !verb.product; verb = after[start]) {
    if (words.BE.has(before.at(-1)?.word ?? "") && !PARTICIPLE.test(verb.word)) break;
    verbs.push(verb);
    start++;
    if (!words.JOINERS.has(after[start]?.word ?? "")) break;
    while (words.JOINERS.has(after[start]?.word ?? "")) start++;
  }
  const [subject, verb] = [slotOf(before), verbs.map((token) => [token])];
  const shapes = namedShapes(after.slice(Math.max(start, 0)));
  // In "tokens must not appear in logs" the tokens are what is ruled out, and the logs are where.
  const isPassive =
    subject.length > 0 && before.some(({ cue }) => cue) && words.PREPOSITIONS.has(after[start]?.word ?? "");
  if (isPassive && shapes[0]) {
    const whole = { ...shapes[0], verb, object: subject, places: [shapes[0].object, ...shapes[0].places] };
    // In "never printed or written to disk" only the writing is to disk.
    const isSplit = verb.length > 1 && /^(?:to|with)$/.test(after[start]?.word ?? "");
    return isSplit ? [whole, { ...whole, verb: verb.slice(0, -1), places: [] }] : [whole];
  }
  if (shapes.length > 0) return shapes.map((shape) => ({ ...shape, subject, verb }));
  return verb.length > 0 ? [{ subject, verb: [], object: verb, places: [], protects: false }] : [];
}

/** A noun phrase, and each example that it gives. */
export function namedShapes(tokens: Token[]): Shape[] {
  const exceptAt = tokens.findIndex(({ word }) => words.EXCEPTIONS.has(word));
  const kept = exceptAt < 0 ? tokens : tokens.slice(0, exceptAt);
  const openAt = kept.findIndex(({ word }) => EXAMPLES.test(word));
  const closeAt = kept.findIndex(({ word }, index) => index > openAt && word === ")");
  const examples = openAt < 0 ? [] : kept.slice(openAt + 1, closeAt < 0 ? undefined : closeAt);
  // In "in the database or on disk" the second preposition starts no new place.
  const main = kept.filter(
    (token, index) =>
      !examples.includes(token) && !(words.PREPOSITIONS.has(token.word) && /^n?or$/.test(kept[index - 1]?.word ?? "")),
  );
  const [object, ...places] = splitAt(
    main,
    ({ word }) => words.PREPOSITIONS.has(word) || words.AUXILIARIES.has(word) || word === "that",
  )
    .map(slotOf)
    .filter((slot) => slot.length > 0);
  const named = isCommentary(examples) ? [] : slotOf(examples);
  if (!object) return [];
  return [{ subject: [], verb: [], object: [...object, ...named], places, protects: false }];
}

function slotOf(tokens: Token[]): Slot {
  const phrases = splitAt(tokens, ({ word }) => words.JOINERS.has(word)).map((phrase) =>
    phrase.filter(({ term }) => term),
  );
  const isDeed = (phrase?: Token[]): boolean => phrase?.[0]?.word.endsWith("ing") === true;
  // In "hosting or publishing podcasts" both are done to podcasts.
  return phrases
    .filter((phrase) => phrase.length > 0)
    .map((phrase, index, all) =>
      phrase.length === 1 && isDeed(phrase) && isDeed(all[index + 1])
        ? [...phrase, ...(all[index + 1]?.slice(1) ?? [])]
        : phrase,
    );
}

function splitAt(tokens: Token[], isSeparator: (token: Token) => boolean): Token[][] {
  const parts: Token[][] = [[]];
  for (const token of tokens) {
    if (isSeparator(token)) parts.push([]);
    else parts.at(-1)?.push(token);
  }
  return parts;
}
