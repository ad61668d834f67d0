import { command, fields, sections, shortPath, style, table } from "@blocker/terminal";
import type { AuthorityList } from "../authorities.ts";

export function authoritiesText({ authorities, hosts, path }: AuthorityList): string {
  const rows = authorities.map(({ name, enabled, allows }) => [name, enabled ? style.green("on") : "off", allows]);
  return sections(
    table(["Authority", "State", "Allows it to"], rows),
    fields([
      ["Hosts", hosts.join(", ") || "none, so no http or dns check runs"],
      ["File", shortPath(path)],
    ]),
    `Allow more with ${command("authorities enable <name>")}, or a host with ${command("authorities enable host:example.com")}`,
  );
}
