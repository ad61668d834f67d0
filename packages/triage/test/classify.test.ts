import { expect, test } from "vitest";
import { classify, firstSentence } from "../src/classify/index.ts";

const of = (title: string, detail = "", labels: string[] = []) => classify({ title, detail, labels });

test.each([
  ["The chair has not signed off the rota", "Approval needed"],
  ["Choose between the red and the green cover", "User decision needed"],
  ["No account on the ferry portal", "Account/login needed"],
  ["Add the CNAME at the registrar", "External service action needed"],
  ["TIDE_API_KEY is unset", "Credential/API key needed"],
  ["Render credits ran out", "Payment/billing needed"],
  ["The florist has not sent the photos", "File/input needed"],
  ["Decide whether the name infringes a trademark", "Policy/legal decision needed"],
  ["Queue or polling: design decision pending", "Architecture/product decision needed"],
  ["Try the scanner on a real device", "Manual verification needed"],
  ["Waiting for the search team to ship facets", "External project/team dependency"],
  ["Deploys are frozen until 4 January", "Time/date window needed"],
  ["pandoc is not installed", "Runtime/tool capability needed"],
  ["Totals are wrong on leap days", "Unknown blocker"],
  ["Clé du service météo absente", "Credential/API key needed"],
  ["地图API密钥缺失", "Credential/API key needed"],
  ["Blocked by auth-service SSO, which supplies the group claims", "External project/team dependency"],
  ["Company sign-in page cannot be finished. Waiting on auth-service to ship SSO", "External project/team dependency"],
  ["Login page — blocked on the logo", "File/input needed"],
  ["No registry account, so pandoc is not installed", "Account/login needed"],
  ["Billing report shows wrong totals", "Unknown blocker"],
  ["Raise the token budget", "Unknown blocker"],
  ["Tidy the JSON output", "Unknown blocker"],
  ["The GPL part may be incompatible", "Policy/legal decision needed"],
  ["ドメインが未購入", "Payment/billing needed"],
  ["Datenschutzprüfung fehlt", "Policy/legal decision needed"],
  ["Заказчик не прислал фото", "File/input needed"],
  ["The bursar has not sent the till password", "Credential/API key needed"],
  ["The bursar has not sent the seating rota", "File/input needed"],
  ["Which queue library should the mill use?", "Architecture/product decision needed"],
  ["Someone has to try the bell on a phone", "Manual verification needed"],
  ["The larger hall costs €90", "Payment/billing needed"],
  ["The monkey keeps tokenizing", "Unknown blocker"],
])("%s: %s", (title, category) => {
  expect(of(title).category).toBe(category);
});

test.each([
  ["We went with the decision from May.", "Unknown blocker"],
  ["No approval is needed.", "Unknown blocker"],
  ["Your call.", "User decision needed"],
  ["It needs a decision.", "User decision needed"],
])("only a want makes %j the owner's to clear", (detail, category) => {
  expect(of("Pump", detail).category).toBe(category);
});

test("the title outweighs the detail", () => {
  expect(of("Hosting invoice unpaid", "The API token still works.").category).toBe("Payment/billing needed");
});

test.each([
  ["Pump", "Severity: 🔴 critical", [], 1],
  ["[P1] Pump", "", [], 2],
  ["Pump", "This is low priority.", [], 4],
  ["Pump", "", ["medium"], 3],
  ["High traffic on the critical path", "See docs/p1/x", [], null],
])("the priority of %s, %j, %j", (title, detail, labels, priority) => {
  expect(of(title, detail, labels).priority).toBe(priority);
});

test("tags are topics, not states or the hosts of links", () => {
  const { tags } = of("Single sign-on via Okta", "See https://github.com/a/b. Set TIDES_API_KEY.", [
    "blocked",
    "P1",
    "Mobile App",
  ]);
  expect(tags).toEqual(["mobile-app", "sso", "okta", "tides"]);
});

test.each([
  ["Blocked on auth-service to ship SSO, so no logins.", ["Waiting on auth-service to ship SSO"]],
  ["Depends on user-service pagination", ["Waiting on user-service pagination"]],
  ["Nothing moves until maps-api exposes routes.", ["Waiting until maps-api exposes routes"]],
  ["ledger has not shipped refunds", ["ledger has not shipped refunds"]],
  ["Waiting on the owner. Awaiting approval. Blocked by task 3.", []],
])("the hints of %j", (detail, hints) => {
  expect(of("Pump", detail).hints).toEqual(hints);
});

test.each([
  ["It fails at http://localhost:3000. Renew at (https://example.com/renew).", "https://example.com/renew"],
  ["Switch it on in the Firebase Console.", "Firebase Console"],
  ["It is broken.", null],
])("the place in %j", (detail, where) => {
  expect(of("Pump", detail).where).toBe(where);
});

test.each([
  ["Use v1.2, e.g. from\nthe mirror. Then stop.", "Use v1.2, e.g. from the mirror."],
  ["Two things\n- one", "Two things"],
  ["没有钥匙。请提供。", "没有钥匙。"],
  ["", ""],
])("the first sentence of %j", (text, sentence) => {
  expect(firstSentence(text)).toBe(sentence);
});
