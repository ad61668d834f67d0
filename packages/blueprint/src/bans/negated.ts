import { clausesOf, givesReason } from "../language/clauses.ts";
import { type Token, tokensOf } from "../language/tokens.ts";
import * as words from "../vocabulary/words.ts";
import { namedShapes, slotOf } from "./nouns.ts";
import type { Shape, Slot } from "./types.ts";

const PARTICIPLE =
  /(?:ed|ble|written|[hr]idden|^(?:appears?|present|sent|kept|shown|sold|given|run|read|put|held|taken|thrown|lost|paid|split|reset))$/;
/** Verbs for getting somewhere, and the deeds that take a thing there. */
const CROSSINGS: [RegExp, string][] = [
  [/^(?:touch|reach|hit|enter)(?:e?s)?$/, "store or collect"],
  [/^leaves?$/, "send, export or copy"],
];

/** What the negations of a sentence rule out. In a description of a change, removing something rules it out too. */
export function negatedShapes(tokens: Token[], isChange: boolean): Shape[] {
  return clausesOf(tokens).flatMap((clause) => {
    if (givesReason(clause)) return [];
    const left = clause.filter(
      ({ cue }) => cue && (words.REPLACING.has(cue.word) || words.MOVING.has(cue.word) || cue.word === "from"),
    );
    if (left.length > 0) return namedShapes(isChange ? left : left.filter(({ product }) => product));
    const cues = new Set(clause.map(({ cue }) => cue));
    const cueAt = clause.findIndex((token) => cues.has(token));
    const cue = clause[cueAt];
    if (!cue) return [];
    if (/^(?:retired|abandoned)$/.test(cue.word))
      return namedShapes(clause.slice(0, cueAt).filter((token) => token.cue));
    if (words.PREVENTING.has(cue.word) || (words.REMOVING.has(cue.word) && !isChange))
      return cue.word.endsWith("ed") && cue.stance === "adds"
        ? keptShapes(
            clause.slice(0, cueAt).filter((token) => token.cue),
            clause.slice(cueAt + 1),
          )
        : [];
    const [before, after] = [clause.slice(0, cueAt), clause.slice(cueAt + 1).filter((token) => token.cue)];
    const verbAt = before.findIndex(({ word }) => words.AUXILIARIES.has(word));
    const subject = before.slice(0, verbAt > 0 ? verbAt : undefined).filter((token) => token.cue);
    if (subject.length > 0 && words.DENYING.has(cue.word) && !/^(?:no|without)$/.test(cue.word)) {
      const passive = passiveShapes(subject, clause.slice(cueAt + 1));
      if (passive.length > 0) return after.some(({ word }) => word === "without") ? [] : passive;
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

/** In "tokens are never printed, deleted or written to disk" the tokens are the thing, and each deed is a shape. */
function passiveShapes(subject: Token[], rest: Token[]): Shape[] {
  const said = rest.filter(({ word }) => word !== "be" && !/^(?:ever|hard|re|auto)$|..ly$/.test(word));
  const end = said.findIndex(({ word }) => !PARTICIPLE.test(word) && !words.JOINERS.has(word));
  const deeds = (end < 0 ? said : said.slice(0, end)).filter(({ word }) => PARTICIPLE.test(word));
  const tail = end < 0 ? [] : said.slice(end);
  const places = /^(?:after|before|once|until|unless|based)$/.test(tail[0]?.word ?? "") ? [] : placesIn(tail);
  // In "printed or written to disk" only the writing is to disk.
  const isShared = !/^(?:to|with)$/.test(tail[0]?.word ?? "");
  return deeds.flatMap((deed) =>
    namedShapes(subject).map((shape) => {
      const protects = words.REMOVING.has(deed.word);
      const where = isShared || deed === deeds.at(-1) ? places : [];
      const verb = protects || !deed.term ? [] : [[deed]];
      // With nowhere named, the deed itself is what must be met.
      return where.length > 0 || verb.length === 0
        ? { ...shape, verb, places: [...where, ...shape.places], protects }
        : { ...shape, places: [verb, ...shape.places] };
    }),
  );
}

function placesIn(tokens: Token[]): Slot[] {
  return namedShapes(tokens).flatMap(({ object, places }) => [object, ...places]);
}

/** "Locations are stripped from photos" rules out keeping or showing them there. */
function keptShapes(subject: Token[], rest: Token[]): Shape[] {
  const place = /^(?:in|from)$/.test(rest[0]?.word ?? "") ? placesIn(rest).slice(0, 1) : [];
  return namedShapes(subject).map((shape) => ({
    ...shape,
    places: [slotOf(tokensOf("keep, show or unmasked")), ...place],
  }));
}

function verbalShapes(before: Token[], after: Token[]): Shape[] {
  let start = after.findIndex(({ word }) => !/^(?:be|ever|intend|try|aim|want|going|to)$/.test(word));
  const verbs: Token[] = [];
  for (let verb = after[start]; verb?.term && !verb.product; verb = after[start]) {
    if (words.BE.has(before.at(-1)?.word ?? "") && !PARTICIPLE.test(verb.word)) break;
    verbs.push(verb);
    start++;
    if (!words.JOINERS.has(after[start]?.word ?? "")) break;
    while (words.JOINERS.has(after[start]?.word ?? "")) start++;
  }
  const [subject, verb] = [slotOf(before), verbs.map((token) => [token])];
  // In "card numbers never touch our servers" it is the subject that must be kept away.
  const deeds = CROSSINGS.find(([pattern]) => pattern.test(verbs[0]?.word ?? ""))?.[1];
  if (deeds && subject.length > 0 && !before.some(({ word }) => word === "we")) {
    const places = [[...slotOf(tokensOf(deeds)), ...slotOf(after.slice(start))]];
    return namedShapes(before).map((shape) => ({ ...shape, places }));
  }
  const shapes = namedShapes(after.slice(Math.max(start, 0)));
  if (shapes.length > 0) return shapes.map((shape) => ({ ...shape, subject, verb }));
  // "We never write to them" does not forbid all writing.
  return verb.length > 0 && after[start]?.word !== "to"
    ? [{ subject: [], verb: [], object: verb, places: subject.length > 0 ? [subject] : [], protects: false }]
    : [];
}
