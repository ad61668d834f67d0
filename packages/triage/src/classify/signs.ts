import type { Category } from "@blocker/schema";
import { CUES, MISLEADING } from "./cues.ts";
import { phraseFinder, wordsOf } from "./phrases.ts";
import { type Terms, terms } from "./terms.ts";
import { EAST_ASIAN, EUROPEAN } from "./translated-cues.ts";
import { EAST_ASIAN_MISLEADING, EAST_ASIAN_WANT, LACK, WANT } from "./wants.ts";

/** A cue found in a text. It names its category, implies it where nothing names one, or leans towards it. */
export interface Sign {
  category: Category;
  phrase: string;
  strength: "names" | "implies" | "leans";
}

export interface Signs {
  signs: Sign[];
  /** Whether the text says that something is lacking or asked for. */
  wants: boolean;
}

type Cue = { category: Category; kind: Sign["strength"] | "things" };

/** How many words before or after a thing the word may stand that says it is lacking. */
const REACH = { before: 5, after: 3 };
const HAS_EAST_ASIAN = /[\u3040-\u9fff\uac00-\ud7af]/;

let finders: ReturnType<typeof buildFinders> | undefined;

/** `isAsk` says that the text is what an entry waits for, so that every thing in it is lacking. */
export function signsIn(folded: string, isAsk = false): Signs {
  finders ??= buildFinders();
  const words = wordsOf(folded);
  const wants = finders.wants(words);
  const lacks = new Set(wants.filter(({ meaning }) => meaning === "lack").map(({ at }) => at));
  const signs = finders.cues(words).flatMap(({ meaning, phrase, at }): Sign | [] => {
    if (!meaning) return [];
    const { category, kind } = meaning;
    if (kind !== "things") return { category, phrase, strength: kind };
    return { category, phrase, strength: isAsk || isNear(lacks, at) ? "implies" : "leans" };
  });
  if (!HAS_EAST_ASIAN.test(folded)) return { signs, wants: wants.length > 0 };
  const plain = EAST_ASIAN_MISLEADING.removedFrom(folded);
  const eastAsian = finders.eastAsian.flatMap(([category, names]) =>
    names.found(plain).map((phrase): Sign => ({ category, phrase, strength: "names" })),
  );
  return { signs: [...eastAsian, ...signs], wants: wants.length > 0 || EAST_ASIAN_WANT.occursIn(plain) };
}

function isNear(places: Set<number>, at: number): boolean {
  for (let place = at - REACH.before; place <= at + REACH.after; place++) if (places.has(place)) return true;
  return false;
}

function buildFinders(): {
  cues: ReturnType<typeof phraseFinder<Cue | null>>;
  wants: ReturnType<typeof phraseFinder<"lack" | "want">>;
  eastAsian: [Category, Terms][];
} {
  const categories = Object.keys(CUES) as Category[];
  const lists = categories.flatMap((category): [string, Cue][] => [
    [`${CUES[category].names}, ${EUROPEAN[category]}`, { category, kind: "names" }],
    [CUES[category].verbs ?? "", { category, kind: "implies" }],
    [CUES[category].things ?? "", { category, kind: "things" }],
    [CUES[category].leans, { category, kind: "leans" }],
  ]);
  return {
    cues: phraseFinder<Cue | null>([[MISLEADING, null], ...lists]),
    wants: phraseFinder([
      [LACK, "lack"],
      [WANT, "want"],
    ]),
    eastAsian: categories.map((category) => [category, terms(EAST_ASIAN[category])]),
  };
}
