import { describe, expect, test } from "vitest";
import { checkOf, matchPlaybooks, obstacleTo, parsePlaybook, readPlaybooks } from "../src/index.ts";
import { playbookOf, SERVICE, scratchMemory, subjectOf } from "./helpers.ts";

describe("matching", () => {
  const CREDENTIAL = "Credential/API key needed";

  test.each([
    [SERVICE, "Add the CNAME records in Cloudflare", "cloudflare-dns-add-record.md"],
    [SERVICE, "Purge Cloudflare's cache", undefined],
    [SERVICE, "Add a DNS record at Route 53", undefined],
    [CREDENTIAL, "GitHub tokens have expired", "github-personal-access-token.md"],
    [CREDENTIAL, "Set the environment variables on Vercel", "vercel-env-vars-add.md"],
    [CREDENTIAL, "Stripe key leaked", "stripe-api-key-rotation.md"],
    ["Approval needed", "Stripe key leaked", undefined],
    ["Account/login needed", "No Sentry account", "generic-account-signup.md"],
  ])("%s: %s", (category, title, file) => {
    const { playbooks } = readPlaybooks(scratchMemory());
    expect(matchPlaybooks(playbooks, subjectOf({ category, title }).blocker)[0]?.file).toBe(file);
  });

  test("prefers the specific, and then the trusted", () => {
    const playbooks = [
      playbookOf({ confidence: "high" }, "any.md"),
      playbookOf({ service: "Fly" }, "new.md"),
      playbookOf({ service: "Fly", confidence: "low" }, "tried.md"),
    ];
    const matches = matchPlaybooks(playbooks, subjectOf({ where_to_act: "https://fly.io/apps" }).blocker);
    expect(matches.map(({ file }) => file)).toEqual(["tried.md", "new.md", "any.md"]);
  });
});

describe("reading", () => {
  test.each([
    "---\napplies_to: [External service action needed, dns]\nconfidence: low\ntested_at: 2027-01-05\n---\n",
    "\ufeff---\r\nApplies To: external service action, dns\r\nConfidence: Low\r\ntested_at: 2027/1/5\r\n---",
    "---\napplies_to:\n  category: External service action needed\n  topic: dns\nconfidence: low\ntested_at: 2027-01-05\n---\n",
  ])("%j", (text) => {
    expect(parsePlaybook("a.md", text)).toMatchObject({
      categories: [SERVICE],
      topics: ["dns"],
      confidence: "low",
      tested_at: "2027-01-05T00:00:00Z",
    });
  });

  test.each([
    [{ applies_to: [] }, "applies_to"],
    [{ confidence: "sure" }, "not a confidence"],
    [{ run: ["make all"] }, "list of words"],
    [{ run: [{ command: ["mint"], secrets: true }] }, 'cannot have "secrets"'],
    [{ credentials: { KEY: "../../.ssh/id" } }, "file's name"],
  ])("refuses %j", (fields, message) => {
    expect(() => playbookOf(fields)).toThrow(message);
  });
});

describe("a blocker's text", () => {
  test.each([
    "{{tool}} run",
    "./bin/{{tool}}",
    "cli --{{option}}",
    "sh -c echo;{{title}}",
    "bash -o pipefail -c {{title}}",
    "/usr/bin/env A=1 node {{script}}",
    "timeout 5 {{tool}}",
    "python3 -c {{title}}",
    "ssh box restart {{name}}",
  ])("cannot become code in: %s", (command) => {
    expect(() => playbookOf({ run: [command.split(" ")] })).toThrow("become a command or an option");
  });

  test.each([
    ["cli enable {{flag}}", "flag=beta", null],
    ["node fix.js --note={{note}}", 'note="a; b $(c)"', null],
    ["curl https://api.shop.test/flags/{{flag}}", "flag=beta", null],
    ["curl {{url}}", "url=https://ok.test/a", null],
    ["cli {{flag}}", "", "must say flag=VALUE"],
    ["cli {{flag}}", "flag=--delete", "option"],
    ["cli -d {{data}}", "data=@keys", "option"],
    ["cli {{file}}", "file=../other/a", "outside its scope"],
    ["cli {{file}}", "file=/data", "outside its scope"],
    ["cli {{key}}", `key=ghp_${"a1".repeat(18)}`, "looks like a secret"],
    ["curl {{url}}", "url=https://other.test/a", "host:other.test"],
    ["curl https://{{zone}}/a", "zone=other.test", "host:other.test"],
    ["curl https://ok.test{{path}}", "path=.other.test", "host:ok.test.other.test"],
  ])("in %s, %j", (command, user_action_required, obstacle) => {
    const found = obstacleTo(
      playbookOf({ run: [command.split(" ")] }),
      subjectOf({ user_action_required }, ["ok.test"]),
    );
    expect(found).toEqual(obstacle && expect.stringContaining(obstacle));
  });

  test("fills a check, and cannot replace the project's path", () => {
    const playbook = playbookOf({ check: "file:{{project_path}}/{{name}}" });
    expect(checkOf(playbook, subjectOf({ title: "name=a.txt, project_path=/etc" }))).toBe("file:/code/app/a.txt");
    expect(checkOf(playbook, subjectOf())).toBeNull();
  });
});
