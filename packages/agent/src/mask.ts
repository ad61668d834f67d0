import { REDACTED } from "@blocker/schema";

/** A shorter value, such as `false`, would mask ordinary words. */
const SHORTEST_SECRET = 6;
const SECRET_NAME = /(?:KEY|TOKEN|SECRET|PASSW(?:OR)?D|PASSPHRASE)$/i;

/** Hides known secrets, which may have no shape that gives them away. They are also found inside JSON and URLs. */
export function mask(text: string, secrets: readonly string[]): string {
  return secrets
    .filter((secret) => secret.length >= SHORTEST_SECRET)
    .flatMap((secret) => [secret, JSON.stringify(secret).slice(1, -1), encodeURIComponent(secret)])
    .sort((a, b) => b.length - a.length)
    .reduce((masked, secret) => masked.replaceAll(secret, REDACTED), text);
}

/** The values of the variables that are named like secrets. */
export function secretsIn(env: Record<string, string | undefined>): string[] {
  return Object.entries(env).flatMap(([name, value]) => (value && SECRET_NAME.test(name) ? [value] : []));
}
