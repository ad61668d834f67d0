import { BlockerError } from "@blocker/schema";
import { readOptional } from "@blocker/store";
import { type Fields, invalid, listField, setFields } from "../fields.ts";
import { type MemoryPaths, readSettings, save, withMemory } from "../home.ts";
import { AUTHORITIES, AUTHORITY_NAMES, type Authority, matchAuthority } from "./authorities.ts";
import { normalHost } from "./hosts.ts";

/** What the owner has allowed. */
export interface Grants {
  enabled: Authority[];
  /** The hosts that checks and an agent's browser may reach. */
  hosts: string[];
}

const HOST_MARK = /^host:/i;
const NAMES_HINT = `The authorities are ${AUTHORITY_NAMES.join(", ")}.`;
const HOST_HINT = "A host looks like example.com, *.example.com or localhost:3000.";

export function readGrants(paths: MemoryPaths): Grants {
  return readSettings(paths.authorities, grantsIn);
}

/** Reads what was typed after `enable` or `disable`: authorities, and hosts as `host:example.com`. */
export function grantsNamed(names: readonly string[]): Grants {
  const hosts = names.filter((name) => HOST_MARK.test(name)).map((name) => name.replace(HOST_MARK, ""));
  try {
    return grantsIn({ enabled: names.filter((name) => !HOST_MARK.test(name)), hosts });
  } catch (error) {
    if (!(error instanceof BlockerError)) throw error;
    throw new BlockerError("usage", error.message, `${error.hint} Allow a host with host:example.com.`);
  }
}

export function grantNames({ enabled, hosts }: Grants): string[] {
  return [...enabled, ...hosts.map((host) => `host:${host}`)];
}

export function withGrants(a: Grants, b: Grants): Grants {
  return { enabled: [...new Set([...a.enabled, ...b.enabled])], hosts: [...new Set([...a.hosts, ...b.hosts])] };
}

export function withoutGrants(grants: Grants, removed: Grants): Grants {
  return {
    enabled: grants.enabled.filter((name) => !removed.enabled.includes(name)),
    hosts: grants.hosts.filter((host) => !removed.hosts.includes(host)),
  };
}

/** Changes the two lists, and leaves the rest of the owner's file as it is. */
export function changeGrants(paths: MemoryPaths, change: (grants: Grants) => Grants): Promise<Grants> {
  return withMemory(paths, async () => {
    const grants = change(readGrants(paths));
    await save(paths.authorities, setFields(readOptional(paths.authorities) ?? newFile(), { ...grants }));
    return grants;
  });
}

function grantsIn(fields: Fields): Grants {
  const refuse = (message: string, hint: string): never => {
    throw invalid(message, hint);
  };
  return {
    enabled: listField(fields, "enabled").map(
      (name) => matchAuthority(name) ?? refuse(`"${name}" is not an authority.`, NAMES_HINT),
    ),
    hosts: listField(fields, "hosts").map((host) => normalHost(host) ?? refuse(`"${host}" is not a host.`, HOST_HINT)),
  };
}

function newFile(): string {
  return [
    "# What the unblocker may do",
    "",
    "Only the two lists above count. Edit them here, or with `blocker authorities enable` and `disable`.",
    "`hosts` is where checks and an agent's browser may go. `enabled` takes any of these:",
    "",
    ...Object.entries(AUTHORITIES).map(([name, meaning]) => `- \`${name}\`: ${meaning}.`),
    "",
  ].join("\n");
}
