import { oneLine, redactSecrets, truncate } from "@blocker/schema";

const LONGEST_LINE = 1000;
const EMAIL_ADDRESS = /(?<![\w.+-])[\w.+-]{1,64}@[a-z][a-z\d-]{0,62}\.[a-z.]{1,100}[a-z]/gi;

/** Text that is fit to be remembered: one line that cannot start a heading or a tag, with no secret and no address. */
export function memoryLine(text: string): string {
  const line = truncate(oneLine(redactSecrets(text)).replace(EMAIL_ADDRESS, "[address]"), LONGEST_LINE);
  return line.replace(/^[#>]|^```|<(?=[a-z!/])|!(?=\[)/gi, "\\$&");
}
