/** The word after each `Label:` in a blocker's text, whether the label or the line is bold, or the word is in backticks. */
export function statedIn(text: string, label: string): string[] {
  const pattern = new RegExp(`${label}[*_]{0,2}:[*_]{0,2}[ \\t]{0,8}\`?([^\\s\`*,;]+)`, "gi");
  return Array.from(text.matchAll(pattern), ([, word = ""]) => word.replace(/\.$/, ""));
}
