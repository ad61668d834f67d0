import { Resolver } from "node:dns/promises";
import { messageOf } from "@blocker/schema";
import { allowsUrl, dnsName } from "../permissions/hosts.ts";
import { type CheckContext, type Verdict, verdict } from "./verdict.ts";

const TIMEOUT_MS = 10_000;
const MOST_REDIRECTS = 5;
const RECORD_TYPES = ["A", "AAAA", "CNAME", "TXT", "MX"];

/** Passes on a 2xx answer. Redirects are followed by hand, so that each further host is allowed before it is asked. */
export async function checkHttp(address: string, { hosts, signal }: CheckContext): Promise<Verdict> {
  const timeout = AbortSignal.timeout(TIMEOUT_MS);
  const options = { redirect: "manual", signal: signal ? AbortSignal.any([signal, timeout]) : timeout } as const;
  try {
    let url = new URL(address);
    for (let redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      const { ok, status, headers, body } = await fetch(url, options);
      await body?.cancel();
      const location = status >= 300 && status < 400 && headers.get("location");
      if (!location) return verdict(ok, `${address} answered ${status}`);
      url = new URL(location, url);
      if (!allowsUrl(hosts, url)) return verdict(false, `${address} redirects to ${url.host}, which is not allowed`);
    }
    return verdict(false, `${address} redirects more than ${MOST_REDIRECTS} times`);
  } catch (error) {
    signal?.throwIfAborted();
    return verdict(false, `${address} did not answer (${messageOf((error as Error).cause ?? error)})`);
  }
}

/** Passes when the name has a record. It asks DNS itself, since the hosts file proves nothing. */
export async function checkDns(typed: string, { signal }: CheckContext): Promise<Verdict> {
  const name = dnsName(typed);
  const resolver = new Resolver({ timeout: TIMEOUT_MS, tries: 1 });
  const cancel = (): void => resolver.cancel();
  signal?.addEventListener("abort", cancel);
  const answers = await Promise.allSettled(RECORD_TYPES.map((type) => resolver.resolve(name, type)));
  signal?.removeEventListener("abort", cancel);
  signal?.throwIfAborted();
  const found = RECORD_TYPES.filter((_, index) => {
    const answer = answers[index];
    return answer?.status === "fulfilled" && [answer.value].flat().length > 0;
  });
  if (found.length > 0) return verdict(true, `${name} has DNS records (${found.join(", ")})`);
  const cause = answers.find((answer) => answer.status === "rejected")?.reason.code ?? "ENODATA";
  return verdict(false, `DNS gave no record for ${name} (${cause})`);
}
