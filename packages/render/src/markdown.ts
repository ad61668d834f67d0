import { concat, type Line, oneLine } from "@blocker/schema";

/** Each character that could act as markup where it stands. The captured `[plain words]` cannot. */
const MARKUP = new RegExp(
  [
    /(\[[A-Za-z\d][A-Za-z\d .-]+\](?![([:]))/,
    /[[\]`|]|\\(?![A-Za-z\d])|<(?! )|&(?=#?\w+;)|#$/,
    /(?<! )[*~]|\*(?! )|(?<![A-Za-z\d])_|_(?![A-Za-z\d])/,
  ]
    .map((pattern) => pattern.source)
    .join("|"),
  "g",
);
// biome-ignore lint/suspicious/noControlCharactersInRegex: a file name may hold them
const NOT_IN_URL = /[\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069%#?&<>\\|`]/g;

const PLAIN_ID = /^[A-Za-z\d-]+$/;
const PLAIN_PATH = /^[\w./-]+$/;

/** Text that a Markdown reader shows as it is. It must not start a line. */
export function text(value: string): string {
  return oneLine(value).replace(MARKUP, (mark, plain?: string) => {
    // A bare URL before `\<` would swallow the backslash and leave a tag.
    return plain ?? (mark === "<" ? "&lt;" : `\\${mark}`);
  });
}

export function bold(value: string): string {
  return `**${text(value)}**`;
}

/** A code span, fenced by more backticks than it holds. */
export function code(value: string): string {
  const ticks = value.split("`").length - 1;
  const fence = "`".repeat(ticks + 1);
  return ticks === 0 ? fence + value + fence : `${fence} ${value} ${fence}`;
}

export function link(label: string, path: string): string {
  const url = path.replace(NOT_IN_URL, encodeURIComponent);
  return `[${text(label)}](${/[\s()]/.test(url) ? `<${url}>` : url})`;
}

export function blockerLink({ id, path }: { id: string; path: string }): string {
  return PLAIN_ID.test(id) && PLAIN_PATH.test(path) ? `[${id}](${path})` : link(id, path);
}

/** A bullet that holds nothing but a user's text, which would otherwise be free to open a heading or a list. */
export function textBullet(value: string): string {
  return `- ${text(value).replace(/^\d+(?=[.)](?: |$))|^(?=[#>+-])/, "$&\\")}`;
}

/** The parts that are there, between dashes. */
export function dashed(...parts: (string | false | null)[]): string {
  return parts.filter(Boolean).join(" — ");
}

/** A heading and its lines, or `_(empty)_` in their place. */
export function sectionLines<T extends Line>(heading: string, lines: readonly T[], empty = "none"): (T | string)[] {
  const head: (T | string)[] = [heading, ""];
  return head.concat(lines.length > 0 ? lines : `_(${empty})_`);
}

export function section(heading: string, lines: readonly string[], empty?: string): string {
  return sectionLines(heading, lines, empty).join("\n");
}

/** A paragraph, the lines of a section, or nothing. */
type Block = string | readonly Line[] | false;

/** The blocks, with an empty line between each two. */
export function linesOf(...blocks: Block[]): Line[] {
  const spaced = blocks.flatMap((block): (readonly Line[])[] =>
    block && block.length > 0 ? [[""], typeof block === "string" ? [block] : block] : [],
  );
  return concat(spaced.slice(1));
}

export function page(...blocks: Block[]): string {
  return `${linesOf(...blocks).join("\n")}\n`;
}
