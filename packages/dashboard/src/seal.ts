import { createHash } from "node:crypto";

const SEAL_START = "<!-- A scan keeps this page up to date until you edit it. sha256:";

export function sha256(text: string): string {
  return createHash("sha256").update(text).digest("base64");
}

/** The page with its own hash as a last line, by which any later build can tell that nobody edited it. */
export function sealed(page: string): string {
  return `${page}${SEAL_START}${sha256(page)} -->\n`;
}

/** Whether this page is as some build wrote it. Line endings and a byte order mark are no edit. */
export function isUnedited(html: string): boolean {
  const text = html.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
  const end = text.lastIndexOf(SEAL_START);
  return end >= 0 && sealed(text.slice(0, end)) === text;
}
