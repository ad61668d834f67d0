const UNSEEN_CAUSES: [RegExp, string][] = [
  [/\r(?!\n)/, "Its lines end in a bare carriage return; save it with LF or CRLF line endings."],
  [/\u00a0/, "It has a no-break space; type a plain one."],
  [/^```/m, "It has a Markdown fence; remove that."],
];

/** Why YAML that looks right on the screen may not parse. */
export function unseenCauses(text: string): string[] {
  return UNSEEN_CAUSES.filter(([sign]) => sign.test(text)).map(([, cause]) => cause);
}
