import fc from "fast-check";
import { expect, test } from "vitest";
import { redactSecrets } from "../src/index.ts";

// Tokens are put together here so that no scanner takes this file for a leak.
const random = (length: number) => "aB3dE6gH9jK2mN5pQ8sT1vW4yZ7".repeat(9).slice(0, length);
const pem = (kind: string, lines: string[]) => [`-----BEGIN ${kind}-----`, ...lines, `-----END ${kind}-----`];

test.each([
  ...[
    "ghp_",
    "ghs_",
    "github_pat_11A_",
    "glpat-",
    "sk-",
    "sk-proj-",
    "sk-ant-api03-",
    "sk_live_",
    "rk_test_",
    "whsec_",
  ],
  ...[
    "xoxb-12-",
    "xapp-1-",
    "AIza",
    "ya29.",
    "npm_",
    "hf_",
    "GOCSPX-",
    "gsk_",
    `SG.${random(22)}.`,
    `pypi-${random(30)}`,
  ],
  `eyJ${random(17)}.eyJ${random(20)}.`,
])("redacts a token that starts with %s", (prefix) => {
  expect(redactSecrets(`Use (${prefix}${random(40)}) now`)).toBe("Use ([redacted]) now");
});

test.each([
  ["id §.", `AKIA${random(16).toUpperCase()}`],
  ["password: §", "hunter2"],
  ["**Password:** § for now", "ab&cd1234"],
  ["the password is §", "Summer-2027"],
  ["Database user password (`§`) leaked", random(16)],
  ["the password (§).", "hunter2"],
  ["log in with the password `§`", "hunter2"],
  ['**Password** — "§"', "hunter2"],
  ["changed the password to '§'", "hunter2"],
  ["DB_PASSWORD=§", "letmein"],
  ['{"api_key": "§"}', random(20)],
  ["secret: §", "aBcDeFGhiJkLMnoPqRsTuVwXyZ"],
  ["aws_secret_access_key = §", `/${random(39)}`],
  ["AccountKey=§;Endpoint=x", `${random(60)}==`],
  ["login --token § --verbose", random(12)],
  ["Authorization: Bearer §", random(30)],
  ["Authorization: Basic §", `${random(14)}==`],
  ["token: https://example.com/?token=§&page=2", random(12)],
  ["postgres://app:§@db.example.com/app", "p@ssword"],
  ["https://hooks.slack.com/services/§", `T01/B01/${random(24)}`],
])("redacts %s", (template, secret) => {
  expect(redactSecrets(template.replace("§", secret))).toBe(template.replace("§", "[redacted]"));
});

test.each([
  ["RSA PRIVATE KEY", [random(64), random(64), "aB3="]],
  ["RSA PRIVATE KEY", ["Proc-Type: 4,ENCRYPTED", "DEK-Info: AES-128-CBC,0A1B", "", random(64)]],
  ["PGP PRIVATE KEY BLOCK", ["", random(64), "aB3d", "=aB3d"]],
])("redacts a %s and keeps the line numbers", (kind, content) => {
  const lines = pem(kind, content);
  expect(redactSecrets(`${lines.join("\n")}\nNext`)).toBe(`[redacted]${"\n".repeat(lines.length)}Next`);
  expect(redactSecrets(`"${lines.join("\\n")}"`)).not.toContain(random(64));
});

test("redacts a key that is cut short, but not the prose after it", () => {
  const [header] = pem("PRIVATE KEY", []);
  expect(redactSecrets(`${header}\n${random(64)}\n\nAsk Sam`)).toBe("[redacted]\n\n\nAsk Sam");
});

test.each([
  "token: expired",
  "the token (expired)",
  "Renew the token (BLK-2027-01-05-09-30-00Z-renew-the-token)",
  "Waits for the API key: WO-1234",
  "API key (`STRIPE_KEY_2`)",
  "the private key (`AuthKey_2.p8`)",
  "the password (step2 of the guide)",
  "the secret `deploy-key`",
  "(the token is expired!)",
  "API key: STRIPE_KEY",
  "API key: `STRIPE_KEY_2`.",
  "password: required",
  "The secret is base64-encoded",
  "token: OAuth2",
  "The token is 30-day only",
  "password: 1Password",
  "token: 2027-01-05",
  "API key: ops@example.com",
  "secret: AuthenticationServiceKeyName",
  "token: github/settings/secrets/actions",
  "secret: /run/secrets/db2",
  "secret: op://vault/item2",
  "PASSWORD=$DB_PASS2",
  "token issue-1234 is open",
  "token: process.env.TOKEN2",
  "postgres://app:$PASSWORD@db/app",
  "https://example.com:8080?to=sam@example.com",
  "Use sk-learn-style-pipelines-everywhere for the task-1234567890123456789012345",
  "commit 3f786850e387550fdab836ed7e6dc881de23001b",
  `It must start with ${pem("PRIVATE KEY", [])[0]} and nothing else`,
])("leaves %j alone", (text) => {
  expect(redactSecrets(text)).toBe(text);
});

test("changes nothing on a second pass", () => {
  const piece = fc.constantFrom("token: ", "password=", "ghp_", random(24), " ", "\n", "://a:", "@", "word", "&", '"');
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const once = redactSecrets(pieces.join(""));
      expect(redactSecrets(once)).toBe(once);
    }),
    { numRuns: 1000 },
  );
});

// Quadratic work on two megabytes would outlast the time-out.
test.each(["token: ", "token:$", "sk-", "eyJaaaaaaaa.", "://a:", "a", " ", "A!", "-----BEGIN PRIVATE KEY----- "])(
  "gets through two megabytes of %j",
  (piece) => {
    expect(redactSecrets(`token: ${piece.repeat(2e6 / piece.length)}\n\nThe end.`).slice(-8)).toBe("The end.");
  },
);

test("a password after a command's user option is redacted, and a user's numbers or a variable are not", () => {
  expect(redactSecrets("curl -u admin:hunter-two https://example.com")).toBe(
    "curl -u admin:[redacted] https://example.com",
  );
  for (const command of [
    "docker run -u 1000:1000 app",
    "curl --user admin:$PASSWORD x",
    "git push -u https://example.com/r",
  ]) {
    expect(redactSecrets(command)).toBe(command);
  }
});

test("a colour code hides no secret, and stays where there is none", () => {
  expect(redactSecrets(`got \x1b[32mghp_${"a1B2".repeat(9)}\x1b[0m`)).toBe("got [redacted]");
  expect(redactSecrets("\x1b[32mok")).toBe("\x1b[32mok");
});

test.each(["\\n", "\\u001b[1;32m"])("nor does the escape %s in a quoted string", (before) => {
  expect(redactSecrets(`"got${before}ghp_${"a1B2".repeat(9)}"`)).toBe(`"got${before}[redacted]"`);
});
