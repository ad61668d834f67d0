const ADDRESS = /https?:\/\/[^\s<>"'`)\]，。）]{3,300}/g;
const LOCAL = /^https?:\/\/(?:localhost|127\.|0\.0\.0\.0)/;
const PLACE =
  /\b(?:[Ii]n|[Oo]n|at|to|from|via|[Oo]pen) (?:the |your |our )?((?:[A-Z][\w.]{1,20} ){1,3}(?:[Cc]onsole|[Dd]ashboard|[Pp]ortal|[Aa]dmin panel|[Ss]ettings)|App Store Connect)\b/;

/** The first address, or else the first named console or portal, in the earliest text that has one. */
export function whereOf(texts: string[]): string | null {
  for (const text of texts) {
    const address = text.match(ADDRESS)?.find((found) => !LOCAL.test(found));
    const place = address?.replace(/[.,;:!?]{1,3}$/, "") ?? PLACE.exec(text)?.[1];
    if (place) return place;
  }
  return null;
}
