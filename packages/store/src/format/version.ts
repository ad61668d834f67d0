import { type Blocker, SCHEMA_VERSION } from "@blocker/schema";

/** A file of a newer major version is read but never written, since we cannot know what an edit would break. */
export function isWritable({ schema_version }: Pick<Blocker, "schema_version">): boolean {
  return Number.parseInt(schema_version, 10) <= Number.parseInt(SCHEMA_VERSION, 10);
}
