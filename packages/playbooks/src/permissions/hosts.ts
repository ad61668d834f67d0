const HOST = /^(\*\.)?([^\s/?#@*;]+)$/;
const PORT = /:(\d+)$/;

/** `example.com`, `*.example.com` or `localhost:3000` in its one spelling. A pasted origin is read too. */
export function normalHost(text: string): string | null {
  const [, wildcard = "", host = ""] = HOST.exec(text.replace(/^https?:\/\//i, "").replace(/\/$/, "")) ?? [];
  if (!URL.canParse(`http://${host}`)) return null;
  const port = PORT.exec(host)?.[1];
  return wildcard + new URL(`http://${host}`).hostname + (port ? `:${Number(port)}` : "");
}

/** A name with or without DNS's final dot, as the hosts are spelled. */
export function dnsName(typed: string): string {
  return typed.toLowerCase().replace(/\.$/, "");
}

/** A host without a port allows every port. `*.example.com` allows the names under it, but not itself. */
export function allowsHost(hosts: readonly string[], name: string, port?: string): boolean {
  return hosts.some((host) => {
    const allowed = host.replace(PORT, "");
    const fits = allowed.startsWith("*.") ? name.endsWith(allowed.slice(1)) : name === allowed;
    return fits && (allowed === host || host === `${allowed}:${port}`);
  });
}

export function allowsUrl(hosts: readonly string[], { protocol, hostname, port }: URL): boolean {
  return /^https?:$/.test(protocol) && allowsHost(hosts, hostname, port || (protocol === "https:" ? "443" : "80"));
}

/** The hosts as origins with a `*` for any port, which is how a browser is told. */
export function originsOf(hosts: readonly string[]): string[] {
  return hosts.flatMap((host) => (PORT.test(host) ? [host] : [host, `${host}:*`])).flatMap(withSchemes);
}

function withSchemes(host: string): string[] {
  return [`http://${host}`, `https://${host}`];
}
