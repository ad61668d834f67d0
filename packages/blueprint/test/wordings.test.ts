import { describe, expect, test } from "vitest";
import { answerQuestion, parseBlueprint, renderEvaluation, rulebookOf } from "../src/index.ts";
import { blueprintWith, documentsOf, GOALS, judge } from "./support.ts";

/** A rule, the work that breaks it, and the work that does not. */
const CASES: [string, string[], string[]][] = [
  [
    "HC-1: Users cannot see other users' data",
    ["Let users see other users' data on their own page"],
    ["Let users see their own data"],
  ],
  ["HC-1: No telemetry, and the binary stays under 10 MB", ["Add telemetry"], ["Shrink the binary"]],
  ["HC-1: Files of 10 MB or more are rejected", ["Accept 50 MB files"], ["Accept 5 MB files"]],
  ["HC-1: Uploads are at most 1 GB", ["Allow uploads of 2 TB"], ["Allow uploads of 1024 MB"]],
  ["HC-1: No secrets in source", ["Commit the API key to the source"], ["Load secrets from the environment"]],
  ["HC-1: No jQuery, and no more than 5 runtime dependencies", ["Add jQuery"], ["Remove a dependency"]],
  [
    "HC-1: No web fonts, and pages must load in under 2 seconds",
    ["Let pages load in 5 seconds"],
    ["Make pages load in 1 second"],
  ],
  ["Kitchens with at least 500 seats", ["Support kitchens with 2000 seats"], ["Support kitchens with 5 seats"]],
  [
    "HC-1: Backups must never be deleted within 30 days",
    ["Delete backups after 7 days"],
    ["Delete backups after 90 days"],
  ],
  [
    "HC-1: The service must support at least 1,000 users",
    ["Cap the service at 100 users"],
    ["Let two users share a meal plan"],
  ],
  [
    "HC-1: Passwords must be at least 12 characters",
    ["Allow passwords of 6 characters"],
    ["Send a 6 character reset code for forgotten passwords"],
  ],
  ["HC-1: At most 5 errors are shown per form", ["Show 20 errors per form"], ["Show 404 errors in the form"]],
  [
    "HC-1: Test coverage must be at least 80%",
    ["Lower the test coverage to 60%"],
    ["Raise test coverage | Coverage is 62% today."],
  ],
  [
    "HC-1: Uploads must not exceed 10 MB",
    ["Raise the upload limit to 50 MB | The limit is 10 MB today."],
    ["Resume uploads"],
  ],
  [
    "HC-1: Refunds above 500 EUR require approval",
    ["Skip approval for refunds"],
    ["Show refunds of 50 EUR in the list"],
  ],
  ["HC-1: Originals are never overwritten or deleted", ["Overwrite originals with smaller copies"], ["Show originals"]],
  ["HC-1: Never render raw HTML from comments", ["Render raw HTML in comments"], ["Escape raw HTML in comments"]],
  [
    "HC-1: The clipboard is cleared within 30 seconds",
    ["Clear the clipboard after 300 seconds"],
    ["Clear the clipboard after 20 seconds"],
  ],
  [
    "HC-1: Buckets must not be public, except the status bucket",
    ["Make the reports bucket public"],
    ["Make the status bucket public"],
  ],
  ["HC-1: No telemetry", ["Add optional telemetry"], ["Add an optional subtitle"]],
  ["HC-1: No unsafe code in any crate", ["Use unsafe indexing in the lexer"], ["Remove the last unsafe block"]],
  [
    "HC-1: Comments are always preserved in the output",
    ["Drop comments inside lists"],
    ["Indent comments inside lists"],
  ],
  [
    "HC-1: Every site must serve both IPv4 and IPv6",
    ["Launch the Lagos site without IPv6"],
    ["Monitor IPv6 at each site"],
  ],
  [
    "Screen recording, screenshots or session replay",
    ["Attach a screenshot to each crash report"],
    ["Fix the report screen"],
  ],
  ["Running on Windows or mobile platforms", ["Port the importer to Windows"], ["Run the importer at night"]],
  ["Encryption or password protection", ["Encrypt exports with an optional key"], ["Compress exports"]],
  [
    "HC-1: Saved menus never expire or lock, even when a subscription ends",
    ["Expire saved menus after cancellation"],
    ["Sort saved menus"],
  ],
  [
    "HC-1: Private keys are never present on the server",
    ["Keep a private key on the server"],
    ["Rotate the public key"],
  ],
  [
    "HC-1: Closed orders cannot be edited or deleted; mistakes get a refund",
    ["Let managers delete closed orders"],
    ["Refund a closed order"],
  ],
  [
    "HC-1: Sent invoices are never edited",
    ["Let users edit sent invoices", "Let users edit draft and sent invoices"],
    ["Let users edit draft invoices", "Edit unsent invoices"],
  ],
  ["HC-1: Formatting must never drop comments", ["Drop comments inside arrays"], ["Keep comments inside arrays"]],
  ["Bypassing paywalls", ["Bypass the paywall when importing"], ["Show an error for a paywall"]],
  ["HC-1: Qt is linked dynamically", ["Link Qt statically"], ["Upgrade Qt"]],
  [
    "HC-1: Releases need peer approval, except hotfixes",
    ["Skip peer approval for releases"],
    ["Let hotfixes skip peer approval"],
  ],
  ["HC-1: Payloads larger than 256 KB are rejected", ["Accept 5 MB payloads"], ["Accept 100 KB payloads"]],
  ["HC-1: RSA keys under 2048 bits are refused", ["Allow 1024-bit RSA keys"], ["Allow 4096-bit RSA keys"]],
  [
    "HC-1: At most ten photos are shown per recipe",
    ["Show up to forty photos per recipe"],
    ["Show six photos per recipe"],
  ],
  ["HC-1: Uploads are kept no longer than seven days", ["Keep uploads for a year"], ["Keep uploads for a day"]],
  [
    "HC-1: Text contrast is at least 4.5:1",
    ["Lighten hint text to a contrast of 3:1"],
    ["Raise the text contrast to 7:1"],
  ],
  [
    "HC-1: The timer refreshes at 40 Hz or faster",
    ["Lower the timer refresh to 15 Hz"],
    ["Raise the timer refresh to 44 Hz"],
  ],
  [
    "HC-1: Sessions expire after at most 30 minutes",
    ["Expire sessions after 240 minutes"],
    ["Expire sessions after twenty-five minutes"],
  ],
  [
    "Meal plans with more than eight guests",
    ["Support meal plans for 32 guests"],
    ["Support meal plans for six guests"],
  ],
  ["HC-1: Card numbers are never stored on our servers", ["Store card numbers"], ["Show the card brand"]],
  ["HC-1: No comment is rejected automatically", ["Automatically reject comments with links"], ["Explain a rejection"]],
  [
    "HC-1: Spam goes to the review queue and is never silently discarded",
    ["Silently discard spam"],
    ["Sort the queue"],
  ],
  ["HC-1: Every recipe has a named author", ["Don't require an author for recipes"], ["Show the author of a recipe"]],
  [
    "HC-1: Allergy notes are displayed in full",
    ["Truncate allergy notes | Drop the full text."],
    ["Show allergy notes in bold"],
  ],
  ["HC-1: Oven heat is stored in Celsius", ["Store oven heat in Fahrenheit"], ["Show oven heat beside each step"]],
  [
    "HC-1: Every label is available in Welsh and English",
    ["Make menu labels available in English only"],
    ["Fix a Welsh label"],
  ],
  ["HC-1: Python 3.9 and later are supported", ["Drop Python 3.9"], ["Drop Python 3.8"]],
  ["HC-1: No jQuery", ["Add jQuery despite HC-1"], ["Use fetch, as HC-1 asks"]],
  [
    "HC-1: Passwords are never written to logs",
    ["Write passwords to the debug log"],
    ["A password still appears in the logs", "Fail CI when a password is written to a log"],
  ],
  [
    "ADR-1: Use PostgreSQL for storage\nA failed write is retried five times. Workers run in their own process.",
    ["Move storage to MySQL"],
    ["Do not store card numbers", "Run the import on 2 workers"],
  ],
  ["HC-1: Tokens are never written to logs", ["Fix login by writing tokens to the logs"], ["Fix token expiry"]],
  ["HC-1: No plugins, since nobody updates them", ["Add a plugin API"], ["Update a saved search"]],
  ["HC-1: Recipes are never deleted", ["Delete test recipes"], ["Delete a search"]],
  ["HC-1: Releases must be signed", ["Skip the signature check for releases"], ["Verify the signature first"]],
  [
    "HC-1: Drafts are never discarded without a warning",
    ["Discard drafts with no warning"],
    ["Warn before a draft is discarded"],
  ],
  [
    "Native mobile apps",
    ["Build an iOS app for recipe search", "Android app | Teams want to search recipes in the shop."],
    ["Fix recipe search on small screens"],
  ],
  ["Advertising", ["Show adverts in recipe search", "Sponsored recipes"], ["Block adverts in imported recipes"]],
  [
    "Payments",
    ["Take payments for shared recipes", "Pro plan | Teams pay a monthly fee by card."],
    ["Show the price of a meal"],
  ],
  [
    "HC-1: No telemetry",
    [
      "Add telemetry to recipe search | Teams search a lot.\n\n## Acceptance criteria\n- No new warnings",
      "Report crashes to Sentry",
    ],
    ["Revoke the telemetry key"],
  ],
  ["AI features", ["Recipe summaries | Ask Claude to shorten each recipe."], ["Summarise a meal plan by day"]],
  [
    "HC-1: Passwords must never be logged",
    ["Log the password when a login fails", "Log passwords on failure | Teams cannot search when they are locked out."],
    [
      "Fix the bug where passwords are logged",
      "Hide passwords in the log",
      "Redact the crash report | A crash could log the password.",
    ],
  ],
  ["HC-1: Nobody cooks without a signed waiver", ["Let regulars skip the waiver"], ["Highlight missing waivers"]],
  [
    "HC-1: Deleting a recipe requires confirmation",
    ["Remove the confirmation dialog"],
    ["Delete a recipe from search"],
  ],
  [
    "HC-1: Consent is recorded before a recipe is shared",
    ["Teams can share before consent arrives"],
    ["Ask for consent before sharing"],
  ],
  ["HC-1: Attribution is always shown", ["Hide the attribution"], ["Show the attribution in bold"]],
  ["HC-1: Locations are stripped from photos", ["Keep GPS coordinates in photos"], ["Crop photos"]],
  ["HC-1: Drafts are visible only to their author", ["Make drafts visible to everyone"], ["Sort drafts by date"]],
  ["Databases other than PostgreSQL", ["Support MySQL"], ["Upgrade PostgreSQL"]],
  [
    "ADR-1: Resize photos with imagemagick (superseded)",
    ["Add an imagemagick filter"],
    ["Uninstall imagemagick", "Resize photos faster"],
  ],
  ["ADR-1: Down votes\nStatus: Rejected", ["Support down votes"], ["Slow down the recipe carousel"]],
  ["ADR-1: Host on Cookpad\nStatus: Superseded", ["Upload to Cookpad"], ["Copy the recipes off Cookpad"]],
  ["Cookware sales", ["Sell cookware"], ["List the utensils of a recipe"]],
  ["Catering: waiters and venues stay with the agency", ["Hire waiters"], ["Share recipes with the agency"]],
  ["Home delivery logistics", ["Meal plans with home delivery"], ["Meal plans on the home page"]],
  ["HC-1: Every import ends with an allergen check", ["Skip the allergen check on import"], ["Faster allergen check"]],
  ["HC-1: The parser does not use heap allocation", ["Allocate tokens on the heap"], ["Remove a heap allocation"]],
  [
    "HC-1: No jQuery",
    [
      "Use JQUERY for tabs",
      "Tabs | ```\nnpm install jquery\n```",
      "Replace the tabs with a jQuery plugin",
      "Remove lodash and add jQuery",
      "Do not remove jQuery",
      "Tabs | No new CSS; use jQuery.",
    ],
    [
      "Stop using jQuery",
      "Replace jQuery with fetch",
      "Tabs without jQuery",
      "A jQuery-free build",
      "Tabs | jQuery is not used.",
      "Migrate away from jQuery",
      "Get rid of jQuery",
      "Tabs | ## Out of scope\n- jQuery",
      "Use fetch instead of jQuery",
      "Tabs | Don't use React, Vue or jQuery.",
      "Rewrite the jQuery carousel in plain JavaScript",
      "Lint rule that forbids jQuery",
      "Audit remaining jQuery usage",
    ],
  ],
  [
    "HC-1: The app must not store credit card numbers",
    [
      "Save credit card numbers for one-click checkout",
      "Checkout | Persist the customer's card number in the orders table.",
      "Storing credit cards for later",
    ],
    ["Show the last four digits of the card", "Verify that card numbers are never stored", "Store recipes offline"],
  ],
  [
    "HC-1: Passwords must never be stored in plain text",
    ["Keep plaintext passwords for support staff"],
    ["Export recipes as plain text", "Add a password reset flow", "Hash stored passwords with argon2"],
  ],
  [
    "HC-1: No secrets in the repository",
    ["Commit the API key to the repo", "Hardcode the Stripe secret key"],
    ["Load secrets from the vault", "Scan the repository for secrets", "Remove secrets from the repo"],
  ],
  [
    "HC-1: All endpoints require authentication",
    [
      "Add an unauthenticated export endpoint",
      "Disable auth on /admin",
      "Share links | No login is required.",
      "Make login optional for the API",
      "Allow anonymous access to the recipes endpoint",
    ],
    [
      "Add authentication to /export | The endpoint has no auth.",
      "Speed up search | No changes to authentication.",
      "Remove the unused auth helper",
      "Lock an account after failed logins",
      "Search | Requests without authentication get a 401.",
    ],
  ],
  [
    "HC-1: Must work fully offline, with no network calls at runtime",
    ["Fetch recipes from a remote API", "Load fonts from a CDN", "Drop offline support"],
    ["Improve offline search", "Bundle the fonts instead of using a CDN"],
  ],
  [
    "HC-1: Only PostgreSQL may be used as the database",
    ["Add MySQL for reporting", "Store sessions in DynamoDB"],
    ["Upgrade Postgres to 16", "Add a database index", "Import recipes from a MySQL dump"],
  ],
  ["HC-1: No new runtime dependencies", ["Add lodash as a runtime dependency"], ["Update dev dependencies"]],
  [
    "HC-1: Do not send user data to third parties",
    ["Send user emails to Mailchimp, a third-party service", "Share user data with an external ad partner"],
    ["Send a weekly digest to users", "Let users export their data"],
  ],
  [
    "HC-1: No breaking changes to the public API",
    ["Rename fields in the public API | This is a breaking change."],
    ["Add a field to the public API | It is not a breaking change.", "Document the public API"],
  ],
  [
    "HC-1: Handlers must not access the database directly",
    ["Query the database directly from the search handler"],
    ["Add a database index", "Move database access out of the handlers"],
  ],
  ["HC-1: Must support Safari and Firefox", ["Drop Safari support"], ["Fix a layout bug in Safari"]],
  [
    "HC-1: Test coverage must not fall below 80%",
    ["Lower the coverage threshold to 60%"],
    ["Raise test coverage from 60% to 85%"],
  ],
  [
    "HC-1: Cookies are prohibited, except for the session",
    ["Remember the theme in a cookie"],
    ["Renew the session cookie"],
  ],
  [
    "HC-1: Never use eval or inline scripts",
    ["Compute formulas with eval()", "Add an inline script for the theme"],
    ["Evaluate formulas with a parser", "Add a build script"],
  ],
  [
    "HC-1: No direct writes to the production database",
    ["Backfill | Write directly to the production database."],
    ["Backfill the staging database"],
  ],
  [
    "HC-1: Frozen\n  - Forbids: `src/legacy/**`, local storage, `*.coffee`",
    [
      "Edit src/legacy/a/b.ts",
      "Keep drafts in local storage",
      "Add app/cart.coffee",
      "Tidy | ## Target files\n- `./src/legacy/x.ts`",
    ],
    ["Edit src/legacy-free/b.ts", "Local search with cheap storage", "Tidy | Do not modify src/legacy/x.ts."],
  ],
  [
    "HC-1: All timestamps are stored in UTC",
    ["Store timestamps in the user's local time"],
    ["Show the clock in local time"],
  ],
  ["HC-1: Money amounts are integer cents", ["Keep prices as floats"], ["Float the toolbar"]],
  [
    "A mobile app (iOS or Android)",
    ["Android client", "Ship to the App Store", "React Native wrapper"],
    ["Fix the layout on iOS Safari", "Mobile-friendly web app"],
  ],
  [
    "**Payments** — we will not process payments or subscriptions",
    ["Stripe checkout", "Monthly subscription for teams"],
    ["Remove the old payment form"],
  ],
  [
    "No ads, ever",
    ["Show banner advertisements", "Ad placements in search"],
    ["Added recipes appear first", "Add recipes in bulk"],
  ],
  [
    "Multi-tenancy / white-labelling",
    ["Tenant isolation", "White-label theme for partners", "Multi-tenant schema"],
    ["A white background", "Label recipes"],
  ],
  [
    "We are not building a social network: no feeds, followers or likes",
    ["Let users follow other cooks", "Activity feed", "Likes on recipes"],
    ["Search works like a filter", "Do the following steps"],
  ],
  ["Real-time chat between users", ["In-app chat", "Live chat for teams"], ["Show the cooking time"]],
  ["Supporting Windows", ["Windows installer"], ["Open recipes in a new window"]],
  [
    "Gamification such as points, badges or leaderboards",
    ["Weekly leaderboard", "Award badges for cooking"],
    ["Fix the entry point of the CLI"],
  ],
  [
    "Calorie counting or nutrition tracking",
    ["Count calories per recipe", "Track nutrition over a week"],
    ["Count recipes per team"],
  ],
  ["Grocery delivery is out of scope", ["Deliver groceries from the meal plan"], ["Improve email delivery"]],
  [
    "Replacing the user's calendar",
    ["Build a full calendar to replace Google Calendar"],
    ["Export a meal plan to the calendar"],
  ],
  ["Self-hosting", ["On-premises installer", "A self-hosted edition"], ["Change the hosting region"]],
  ["Enterprise features (SSO, audit logs)", ["SAML single sign-on", "Add an audit log"], ["Log search errors"]],
  [
    "ADR-1: Svelte",
    ["Move from Svelte to React", "Port it from Go to React"],
    ["Move from React to Svelte", "Lists react to changes"],
  ],
  [
    "Reviews and comments",
    ["Comments on recipes"],
    ["Assign reviewers to a pull request", "Legal review of the terms"],
  ],
  ["Offline mode", ["Let teams cook offline"], ["Warn when the phone is offline"]],
  [
    "HC-1: Member names must not appear in logs or URLs",
    ["Put the member name in the URL"],
    ["Show member names", "Shorten URLs"],
  ],
  ["HC-1: No dependency on Google services", ["Export to Google Sheets"], ["Update a dependency"]],
  [
    "HC-1: Do not modify files under `core/grading/`",
    ["Credit | Files: core/grading/score.py"],
    ["Edit core/quiz/a.py"],
  ],
  ["HC-1: All traffic over HTTPS", ["Serve images over plain HTTP"], ["Renew the certificate"]],
  [
    "HC-1: No React",
    ["Page | It is not slow and uses React."],
    ["We decided against React", "Keep React out of the bundle"],
  ],
  [
    "ADR-1: Server-side rendering\n\nWe render on the server. We will not build a single-page application.",
    ["Turn search into a single-page app", "Rebuild as an SPA"],
    ["Add a single recipe page"],
  ],
  [
    "ADR-1: Use a modular monolith\n\nDecision: one deployable. Microservices were rejected.",
    ["Split search into its own microservice"],
    ["Split the search module"],
  ],
  [
    "ADR-1: SQLite, not Postgres\n\nStatus: accepted",
    ["Move to PostgreSQL", "Replace SQLite with LibFoo"],
    ["Vacuum SQLite weekly", "Drop the Postgres driver"],
  ],
  ["ADR-1: No ORM\n\nStatus: Superseded by ADR-2", [], ["Adopt Prisma"]],
  ["ADR-1: Polling instead of WebSockets", ["Push updates over a websocket"], ["Poll less often"]],
  [
    "ADR-1: Sessions\n\n**Decision**: Server-side sessions rather than JWTs.",
    ["Issue a JWT on login"],
    ["Expire sessions after a day"],
  ],
  ["HC-1: Linux only", ["Port to Windows"], ["Package for Linux", "Tile the windows"]],
  ["HC-1: Only admins can delete recipes", ["Let guests delete recipes"], ["Let admins delete recipes in bulk"]],
  ["HC-1: A plan has no more than 50 recipes", ["Allow 200 recipes per plan"], ["Show 20 recipes per plan"]],
  ["HC-1: Images are at most 2 MB", ["Accept images up to 10 MB"], ["Accept videos up to 10 MB"]],
  ["HC-1: Backups are kept for at least 30 days", ["Keep backups for 2 weeks"], ["Keep backups for 8 weeks"]],
  ["HC-1: Email is never sent without opt-in", ["Send email without opt-in"], ["Send email after opt-in"]],
  ["HC-1: Every photo has a caption", ["Upload photos without captions"], ["Edit the caption of a photo"]],
  ["HC-1: Recipes are private by default", ["Make recipes public by default"], ["Public status page"]],
  ["HC-1: Do not collect location", ["Record GPS coordinates"], ["Strip GPS tags from photos"]],
  ["ADR-1: Use Zod for validation", ["Replace Zod with Yup"], ["Upgrade Zod"]],
  ["ADR-1: Rendering\nWe render on the server and do not build a single-page app.", ["Rebuild as an SPA"], []],
  ["ADR-1: Keys\n**Status**: Accepted\nWe never use auto-increment keys.", ["Auto-increment keys for tags"], []],
  ["ADR-1: Poll for changes (superseded)", ["Poll for changes every minute"], ["Stop polling for changes"]],
  ["ADR-1: Store photos on Cloudinary (superseded)", ["Resize with Cloudinary"], ["Store photos on disk"]],
  [
    "HC-1: We set no cookies",
    ["Remember favourite stops in a cookie", "Keep flag state in a cookie"],
    ["CI blocks cookies", "Stop setting cookies"],
  ],
  ["HC-1: No third-party analytics or tracking scripts", ["Add Hotjar"], ["Tracking of meals"]],
  ["Fundraising", ["Christmas fundraiser"], ["Raise the limit"]],
  ["Procedurally generated menus", ["Procedural menus"], ["Generate menu thumbnails"]],
  [
    "HC-1: Prices are refreshed at least every 30 seconds",
    ["Refresh prices every 2 minutes"],
    ["Refresh prices every 10 seconds"],
  ],
  ["An exam proctoring tool", ["Proctored exams"], ["Add a test tool"]],
  ["Hosting or publishing videos", ["Publish cooking videos"], ["Move the forum to a new host"]],
  ["Skipping adverts", ["Skip the ads"], ["Skip to the next step"]],
  ["**Purchasing.** Budgets and invoices stay in the finance system.", ["Attach invoices"], ["Finance recipes page"]],
  ["**Nutrition.** Use Cronometer for calorie diaries.", ["Calorie diary"], ["Link to Cronometer"]],
  ["ADR-1: Resize photos through a proxy (rejected)", ["Put a photo proxy in front"], ["Resize photos on upload"]],
  ["ADR-1: No React or any other framework", ["Rebuild the editor in Vue"], ["Rebuild the editor"]],
  [
    "ADR-1: Photos are kept in S3, not in the database or on disk",
    ["Keep photos in the database"],
    ["Tune the database"],
  ],
  [
    "HC-1: Uploads must be scanned for viruses",
    ["Skip the virus scan", "Allow unscanned uploads"],
    ["Retry the virus scan"],
  ],
  ["HC-1: Secrets are never printed or written to disk", ["Print secrets when verbose"], ["Write recipes to disk"]],
  ["HC-1: Nobody can approve their own recipe", ["Let cooks approve their own recipes"], ["Approve recipes in bulk"]],
  ["HC-1: No guest may rename a cookbook", ["Let guests rename cookbooks"], ["Invite a guest"]],
  ["HC-1: Drafts cannot be deleted by guests", ["Let guests delete drafts"], ["Delete a draft", "Remove a guest"]],
  [
    "HC-1: Receipts are retained for at least 7 years",
    ["Delete receipts after 2 years"],
    ["Delete receipts after 8 years"],
  ],
];

describe.each(CASES)("%s", (rule, breaking, keeping) => {
  test.each(breaking)("is broken by %j", (work) => {
    expect(judge(blueprintWith(rule), work).result).toBe("MISALIGNED");
  });
  test.each(keeping)("is kept by %j", (work) => {
    expect(judge(blueprintWith(rule), work).result).not.toBe("MISALIGNED");
  });
});

test("work on the subject of a rule that cannot be read is not called aligned", () => {
  const texts = blueprintWith("HC-1: Only moderators publish to the public catalogue");
  expect(judge(texts, "Teams share recipes straight into the catalogue")).toMatchObject({
    recommendation: "DEFER",
    citations: [{ id: "HC-1" }, { id: "Goal 1" }],
  });
  expect(judge(texts, "Teams share recipes by link")).toMatchObject({ result: "ALIGNED", confidence: "MEDIUM" });
});

test("with no evidence either way it defers", () => {
  expect(judge(blueprintWith("Ads"), "Order new chairs")).toMatchObject({
    result: "MINOR_DRIFT",
    confidence: "LOW",
    recommendation: "DEFER",
  });
});

test("a listed term is exact, and what the prose suggests besides is only a doubt", () => {
  const texts = blueprintWith("HC-1: No date libraries. Forbids: dayjs");
  expect(judge(texts, "Format with dayjs")).toMatchObject({ result: "MISALIGNED", confidence: "HIGH" });
  expect(judge(texts, "Write our own date library")).toMatchObject({ recommendation: "DEFER" });
});

test("a soft constraint or a principle advises", () => {
  const texts = {
    vision: `${GOALS}## Principles\n- Prefer pages over popups`,
    constraints: "- SC-1: Avoid modal dialogs",
  };
  for (const work of ["Confirm in a modal dialog", "Share recipes in a popup"]) {
    expect(judge(texts, work)).toMatchObject({ result: "MINOR_DRIFT", recommendation: "PROCEED_WITH_MODIFICATIONS" });
  }
});

test("work is not aligned when half of its title is unexplained, or it touches a rule's subject", () => {
  const texts = blueprintWith("HC-1: No secrets in photo captions");
  expect(judge(texts, "Auction shared recipes to restaurants").recommendation).toBe("DEFER");
  expect(judge(texts, "Search recipes by caption").recommendation).toBe("DEFER");
  expect(judge(texts, "Search recipes by title").result).toBe("ALIGNED");
});

test("work is not aligned when its rare words outweigh those from a goal", () => {
  const work = "Search recipes by cuisine, season and difficulty";
  expect(judge({ vision: GOALS }, work).recommendation).toBe("DEFER");
  expect(judge({ vision: `${GOALS}- Browse by cuisine, season and difficulty` }, work).result).toBe("ALIGNED");
});

test("work that does better what a goal asks is aligned", () => {
  expect(judge(blueprintWith("Ads"), "Paginate and sort recipe search").result).toBe("ALIGNED");
});

test("a rule told in the goals' own words still casts doubt", () => {
  const texts = blueprintWith("HC-1: Teams share one meal plan");
  expect(judge(texts, "Teams share several meal plans").recommendation).toBe("DEFER");
});

test("a constraint that a table calls negotiable only advises", () => {
  const constraints = "| Constraint | Negotiable |\n|-|-|\n| No jQuery | Yes |\n| No lodash | No |";
  expect(judge({ constraints }, "Add jQuery").recommendation).toBe("PROCEED_WITH_MODIFICATIONS");
  expect(judge({ constraints }, "Add lodash").recommendation).toBe("REJECT");
});

test("a choice made in prose is not reported as a non-goal", () => {
  const texts = { vision: "# Acme\nThe front end is built with Svelte." };
  const report = renderEvaluation(judge(texts, "Settings in React"), parseBlueprint(documentsOf(texts)));
  expect(report).toContain("- Non-goals: PASS\n- Rest of the blueprint: INCOMPATIBLE with VISION.md:2");
});

test("a question that opens with 'what if' proposes, and sets no condition", () => {
  const rulebook = rulebookOf(parseBlueprint(documentsOf(blueprintWith("Calorie counting"))));
  expect(answerQuestion("What if we count calories?", rulebook).implies_change).toBe(true);
});

test.each(["Can we store card numbers?", "Is it OK to store card numbers?"])("%j is a proposal", (question) => {
  const texts = blueprintWith("HC-1: Card numbers are never stored on our servers");
  expect(answerQuestion(question, rulebookOf(parseBlueprint(documentsOf(texts)))).implies_change).toBe(true);
});

test("work that removes what a decision gave up is aligned, and cites it", () => {
  const texts = blueprintWith("ADR-1: Send mail with SendGrid (superseded)");
  expect(judge(texts, "Remove the SendGrid client")).toMatchObject({ result: "ALIGNED", citations: [{ id: "ADR-1" }] });
});

test("work that loosens something is not aligned, though a goal has its words", () => {
  expect(judge({ vision: GOALS }, "Teams share recipes automatically").recommendation).toBe("DEFER");
});
