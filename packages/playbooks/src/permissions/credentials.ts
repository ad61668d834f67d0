import { join } from "node:path";
import { parseEnv } from "node:util";
import { BlockerError } from "@blocker/schema";
import { type MemoryPaths, readHomeFile } from "../home.ts";
import type { Grants } from "./grants.ts";
import { statedIn } from "./stated.ts";

/** A file in the credentials folder, and nothing that could lead out of it. */
export const CREDENTIAL_NAME = /^\w[\w.-]*$/;

export interface Credential {
  path: string;
  /** The whole file, without the white space around it. */
  value: string;
  /** The `NAME=value` lines of a `.env` file. */
  variables: Record<string, string>;
}

/** The files that may be used: a blocker's own line counts only together with the owner's authority. */
export function authorizedCredentials(body: string, grants: Grants): string[] {
  if (!grants.enabled.includes("credential-read")) return [];
  return statedIn(body, "Credential read authorized").filter((name) => CREDENTIAL_NAME.test(name));
}

export function readCredential(paths: MemoryPaths, name: string): Credential {
  const path = join(paths.credentials, name);
  const value = readHomeFile(path, (text) => text.trim());
  if (!value) throw new BlockerError("not_found", `The credential ${path} is missing or empty.`);
  return { path, value, variables: name.endsWith(".env") ? (parseEnv(value) as Record<string, string>) : {} };
}
