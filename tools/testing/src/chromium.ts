import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome"];

/** How Playwright is to launch this machine's own Chromium. */
export function chromiumOptions(): { executablePath: string; args: string[] } {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => NAMES.map((name) => join(folder, name)));
  const executablePath = process.env.CHROMIUM_PATH ?? onPath.find((path) => existsSync(path));
  if (!executablePath) throw new Error("Chromium is not on PATH. Install it, or set CHROMIUM_PATH.");
  return { executablePath, args: ["--disable-gpu", "--disable-quic"] };
}
