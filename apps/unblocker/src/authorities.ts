import { type Catalog, requireOwner } from "@blocker/catalog";
import {
  AUTHORITIES,
  AUTHORITY_NAMES,
  type Authority,
  changeGrants,
  grantsNamed,
  memoryPaths,
  readGrants,
  withGrants,
  withoutGrants,
} from "@blocker/playbooks";

export interface AuthorityList {
  authorities: { name: Authority; enabled: boolean; allows: string }[];
  hosts: string[];
  path: string;
}

export function listAuthorities({ context }: Catalog): AuthorityList {
  const paths = memoryPaths(context.store.paths);
  const { enabled, hosts } = readGrants(paths);
  const authorities = AUTHORITY_NAMES.map((name) => ({
    name,
    enabled: enabled.includes(name),
    allows: AUTHORITIES[name],
  }));
  return { authorities, hosts, path: paths.authorities };
}

export async function setAuthorities(catalog: Catalog, names: string[], enable: boolean): Promise<AuthorityList> {
  if (enable) requireOwner(catalog.context, "authorities enable");
  const named = grantsNamed(names);
  const change = enable ? withGrants : withoutGrants;
  await changeGrants(memoryPaths(catalog.context.store.paths), (grants) => change(grants, named));
  return listAuthorities(catalog);
}
