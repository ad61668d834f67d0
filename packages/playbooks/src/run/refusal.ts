import { normalize } from "node:path";
import { type Check, messageOf, parseCheck, shellWord } from "@blocker/schema";
import { allowsHost, allowsUrl, dnsName } from "../permissions/hosts.ts";
import type { CheckContext } from "./verdict.ts";

/** Why a check may not run, as a clause. Null when it may. */
export function refusalOf(text: string, { scope, hosts }: Pick<CheckContext, "scope" | "hosts">): string | null {
  let check: Check;
  try {
    check = parseCheck(text);
  } catch (error) {
    return messageOf(error).replace(/\.$/, "");
  }
  switch (check.kind) {
    case "file": {
      const path = normalize(scope.absolute(check.value));
      return scope.allows(path) ? null : `${path} lies outside the blocker's scope`;
    }
    case "http": {
      const url = new URL(check.value);
      return allowsUrl(hosts, url) ? null : forbidden(url.host);
    }
    case "dns": {
      const name = dnsName(check.value);
      return allowsHost(hosts, name) ? null : forbidden(name);
    }
    default:
      return null;
  }
}

function forbidden(host: string): string {
  return `${host} is not an allowed host; \`blocker authorities enable ${shellWord(`host:${host}`)}\` allows it`;
}
