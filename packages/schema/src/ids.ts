import { timestamp } from "./time.ts";

const ID_MARK = "BLK-";
const MAX_SLUG = 60;
const DATED = /^(?:BLK-)?(\d{4}-\d\d-\d\d)-(\d\d)-(\d\d)-(\d\d)Z-/;

/** `2027-01-05-09-30-00Z`, which starts the names of blockers, runs and reports. */
export function filePrefix(time: Date): string {
  return timestamp(time).replace(/[T:]/g, "-");
}

/** Kebab-case ASCII, cut at a hyphen. Empty when the text has no Latin letters or digits. */
export function slugify(text: string, limit: number = MAX_SLUG): string {
  const ascii = text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f'’]/g, "")
    .toLowerCase();
  const slug = ascii.match(/[a-z0-9]+/g)?.join("-") ?? "";
  if (slug.length <= limit) return slug;
  const hyphen = slug.lastIndexOf("-", limit);
  return slug.slice(0, hyphen > 0 ? hyphen : limit);
}

/**
 * Returns a function that names new blockers. A slug is never given twice, nor one that `taken` has,
 * so that a slug alone keeps naming one blocker.
 */
export function idMaker(taken: Iterable<string>, now: Date): (title: string) => string {
  const prefix = filePrefix(now);
  const slugs = new Set(Array.from(taken, (id) => slugOf(id).toLowerCase()));
  const nextNumber = new Map<string, number>();
  return (title) => {
    const base = slugify(title) || "blocker";
    let number = nextNumber.get(base) ?? 2;
    let slug = base;
    while (slugs.has(slug)) {
      const suffix = `-${number++}`;
      slug = slugify(base, MAX_SLUG - suffix.length) + suffix;
    }
    nextNumber.set(base, number);
    slugs.add(slug);
    return `${ID_MARK}${prefix}-${slug}`;
  };
}

/** The part of an ID after its time; an ID of another shape is its own slug. */
export function slugOf(id: string): string {
  return id.replace(DATED, "");
}

/** The time that an ID or a file name starts with. */
export function timeInId(id: string): string | null {
  const parts = DATED.exec(id);
  return parts && `${parts[1]}T${parts[2]}:${parts[3]}:${parts[4]}Z`;
}

export function fileNameOf(id: string): string {
  return `${id.slice(ID_MARK.length)}.md`;
}

export function idOfFileName(name: string): string {
  return ID_MARK + name.replace(/\.md$/i, "");
}
