import { fold } from "../../classify/terms.ts";
import type { Block } from "./block.ts";
import { readInline } from "./parser.ts";

const LABEL =
  /^[^\p{L}\p{N}[]{0,8}(\p{L}[^:：.;!?。]{0,60}?) ?(?::(?: |$)|(?<=blockers|impediments)\? |： ?|:(?=[^ -~]))/u;
/** A line that opens with a label, a bold phrase and a dash, an emoji or a date does not continue the line above. */
const FRESH_START =
  /^(?:\*\*[^*]{1,80}(?:[:：]\*\*|\*\* ?[:：—–-])|\*\*(?:What|Why|How|To)\b[^*]{0,40}\.\*\* |[\p{Lu}\p{Lo}][^:：.,;`]{0,32}(?::(?:\s|$)|：)|[a-z_]{3,24}:(?: |$)|\p{Extended_Pictographic}|\[\d{4}-\d\d-\d\d[^\]]{0,20}\]|\d{4}-\d\d-\d\d[ \d:TZ]{0,12}(?:[|:]|[—–-] )|\[[A-Z]{4,12}\] |(?:[A-Z]{1,8}-|B(?:LOCKER|locker) #?)\d{1,5} [—–-] )/u;
/** `**Status** Closed` */
const FORM_LINE = /^\*\*\p{L}{1,20}\*\* [\p{Lu}\d]/u;
const BOLD_LINE = /^\*\*[^*]+\*\*(?: ✅)?$/;

export function blockOf(kind: Block["kind"], source: string, line: number): Block {
  const box = /^\[([ xX!~?/-])\](?: |$)/.exec(source);
  const inline = readInline(source.slice(box?.[0].length));
  const label = LABEL.exec(inline.text);
  return {
    kind,
    ...inline,
    line,
    box: box?.[1]?.toLowerCase() ?? null,
    label: label?.[1] ? labelOf(label[1]) : null,
    value: inline.text.slice(label?.[0].length),
    children: [],
  };
}

/** A label or column name without case, emoji or remarks in brackets. */
export function labelOf(text: string): string {
  return fold(text.slice(0, 100))
    .replace(/[(（][^()（）]*[)）]|^[一二三四五六七八九十]{1,2}、/g, "")
    .replace(/[^\p{L}\p{N}'#]+/gu, " ")
    .trim();
}

/** A paragraph as one block for each line that starts something new. */
export function linesOf(paragraph: string, firstLine: number): Block[] {
  const parts: { source: string; line: number }[] = [];
  const lines = paragraph.split("\n").map((line) => line.trim());
  const isForm = lines.every((line) => FORM_LINE.test(line));
  for (const [index, source] of lines.entries()) {
    const last = parts.at(-1);
    const followsTitle = index === 1 && BOLD_LINE.test(lines[0] ?? "") && !/[:：]\*\*$/.test(lines[0] ?? "");
    const isWrapped = /^blocker:/.test(source) && / not a(?: [a-z]+)?$/.test(lines[index - 1] ?? "");
    if (last && !isForm && !followsTitle && (isWrapped || !FRESH_START.test(source))) last.source += `\n${source}`;
    else parts.push({ source, line: firstLine + index });
  }
  return parts.map(({ source, line }) => blockOf("line", source, line));
}
