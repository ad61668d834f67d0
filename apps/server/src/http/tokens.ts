import { createHash, randomBytes, timingSafeEqual } from "node:crypto";
import { chmodSync, existsSync, linkSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { BlockerError } from "@blocker/schema";
import * as z from "zod";

const ROLES = ["owner", "agent"] as const;
export type Role = (typeof ROLES)[number];
export type Tokens = Record<Role, string>;

const token = z.string().regex(/^[\w-]{32,}$/);
const tokensFile = z.object({ owner: token, agent: token }).refine(({ owner, agent }) => owner !== agent);

/** Makes the tokens on first use. They outlive the server, so that bookmarks and agents' settings keep working. */
export function loadTokens(path: string): Tokens {
  if (!existsSync(path)) createTokens(path);
  chmodSync(path, 0o600);
  const text = new TextDecoder().decode(readFileSync(path));
  try {
    return tokensFile.parse(JSON.parse(text));
  } catch {
    // A parser's own message would quote the file.
    throw new BlockerError(
      "invalid_file",
      `${path} must be JSON with two different tokens, "owner" and "agent", of 32 or more letters and digits.`,
      "Delete it to get new tokens.",
    );
  }
}

/** Whose token it is. Digests are compared, so that the time taken tells nothing of its text or length. */
export function roleOf(tokens: Tokens, offered: string): Role | undefined {
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  return ROLES.filter((role) => timingSafeEqual(digest(tokens[role]), digest(offered)))[0];
}

function createTokens(path: string): void {
  mkdirSync(dirname(dirname(path)), { recursive: true });
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  // The home may lie in a repository of dotfiles.
  writeFileSync(join(dirname(path), ".gitignore"), "*\n");
  // `redactSecrets` knows this shape, so a token pasted into a blocker is never stored.
  const tokens = Object.fromEntries(ROLES.map((role) => [role, `blk_${role}_${randomBytes(20).toString("hex")}`]));
  const draft = `${path}.${process.pid}.tmp`;
  writeFileSync(draft, `${JSON.stringify(tokens, null, 2)}\n`, { mode: 0o600 });
  try {
    // Unlike a rename, a link never replaces what a server that started alongside has just made.
    linkSync(draft, path);
  } catch (error) {
    if (!existsSync(path)) throw error;
  } finally {
    rmSync(draft);
  }
}
