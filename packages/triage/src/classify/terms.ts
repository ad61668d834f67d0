/** Lower case without accents: the form in which text meets a vocabulary. */
export function fold(text: string): string {
  const lower = text.toLowerCase();
  if (!/[^ -~\n]/.test(lower)) return lower;
  return lower
    .normalize("NFD")
    .replace(/[\u0300-\u036f]|\ufe0f/g, "")
    .normalize("NFC")
    .replaceAll("’", "'");
}

/** Words and phrases to look for in folded text. */
export interface Terms {
  /** The list itself, to be included in another. */
  readonly list: string;
  occursIn(folded: string): boolean;
  starts(folded: string): boolean;
  ends(folded: string): boolean;
  equals(folded: string): boolean;
  found(folded: string): string[];
  removedFrom(folded: string, filler?: string): string;
}

// Scripts without spaces have no word boundaries, so only these letters count as the inside of a word.
const LETTER = "[a-z0-9а-яіїє]";
const BOUNDARY = `(?!(?<=${LETTER})${LETTER})`;

/**
 * Compiles a comma-separated list on first use. A term matches whole words. In it, `*` is any ending, `…` a few
 * words of the same sentence, `#` a number, and a space also a hyphen or underscore; `(a|b)` and `?` work as usual.
 * Every repetition is bounded, so matching takes linear time.
 */
export function terms(list: string): Terms {
  const pattern = (before: string, after: string, flags = ""): (() => RegExp) => {
    let compiled: RegExp | undefined;
    return () => {
      // Inside a lookahead, and with groups that capture, V8 compiles a long list in two thirds of the time.
      compiled ??= new RegExp(`${before}(?=((?:${alternatives(list)})${after}))\\1`, flags);
      return compiled;
    };
  };
  const anywhere = pattern(BOUNDARY, BOUNDARY, "g");
  const atStart = pattern("^", BOUNDARY);
  const atEnd = pattern(BOUNDARY, "$");
  const whole = pattern("^", "$");
  return {
    list,
    occursIn: (folded) => folded.search(anywhere()) >= 0,
    starts: (folded) => atStart().test(folded),
    ends: (folded) => atEnd().test(folded),
    equals: (folded) => whole().test(folded),
    found: (folded) => folded.match(anywhere()) ?? [],
    removedFrom: (folded, filler = " ") => folded.replace(anywhere(), filler),
  };
}

/** A list as one choice, to stand inside a term. */
export function anyOf(list: string): string {
  return `(${list.split(/,\s*/).join("|")})`;
}

function alternatives(list: string): string {
  return fold(list)
    .split(",")
    .map((term) => term.trim())
    .filter(Boolean)
    .sort((a, b) => b.length - a.length)
    .join("|")
    .replaceAll(".", "\\.")
    .replace(/ … |[ *#…]/g, (sign) => SIGNS[sign] ?? sign);
}

const SIGNS: Record<string, string> = {
  " … ": " (?:[^;!?\\n]{0,50} )?",
  "…": "[^。;（(\\n]{0,12}",
  " ": "[ _-]",
  "*": `${LETTER}{0,16}`,
  "#": "\\d{1,6}",
};
