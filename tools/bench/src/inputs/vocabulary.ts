import type { Category } from "@blocker/schema";

const list = (text: string): string[] => text.trim().split(/\s+/);

export const PROJECTS = list(`
  storefront auth-service billing mobile-app data-platform admin-console search-api docs-site infra notifications
  checkout analytics support-bot inventory partner-portal design-system scheduler media-pipeline crm-sync status-page`);

export const VENDORS = list(`
  GitHub AWS Stripe Cloudflare Postgres Okta Sentry Vercel Twilio Datadog Redis Slack Apple Firebase Snowflake Docker
  Kafka Auth0 Shopify Mailgun Figma Azure Algolia Segment Zendesk Terraform Heroku Plaid Mapbox Intercom Fastly Xero`);

export const THINGS = list(`
  deploy migration webhook release export login import dashboard backup report upload sync pipeline invoice rollout
  cache queue schema certificate sandbox refund signup audit gateway index checkout feed alert replica onboarding
  subscription redirect thumbnail ledger digest catalog forecast snapshot tunnel widget crawler receipt survey quota`);

const QUALITIES = list(`
  staging production nightly customer internal mobile public regional legacy weekly partner shared bulk beta primary
  offline european monthly guest premium encrypted scheduled embedded manual tenant realtime seasonal fallback`);

const SYLLABLES = list("ka lo mi ren tor vex dal nu sor pel qui bram zed fen ol ith gar wyn");

/** Common words, then the long tail of code names that real projects have. */
export const TOPICS = [
  ...QUALITIES,
  ...SYLLABLES.flatMap((first) => SYLLABLES.flatMap((second) => SYLLABLES.map((third) => first + second + third))),
];

/** Together they are in about one blocker in a hundred. */
export const SEARCH_WORDS = ["Stripe", "webhook"];

export const PURPOSES = [
  "so that the tests can run",
  "before the next release",
  "and tell the agent on the branch",
  "and note the outcome in the runbook",
  "since nothing else can ship without it",
  "then rerun the failed job",
  "while the old one still works",
  "ahead of the customer demo",
];

/** Titles and actions for each category, most frequent first. `V` stands for a vendor and `S` for a subject. */
export const PHRASES: Record<Category, { titles: string[]; actions: string[] }> = {
  "Credential/API key needed": {
    titles: ["Missing V API key for the S", "V token for the S has expired"],
    actions: ["Create a V API key for the S", "Rotate the V token of the S"],
  },
  "External project/team dependency": {
    titles: ["S waits on the V team", "Upstream V fix needed for the S"],
    actions: ["Ask the V team to ship the S", "Get the upstream V patch for the S merged"],
  },
  "Runtime/tool capability needed": {
    titles: ["V CLI is not installed for the S", "Runner cannot build the V S"],
    actions: ["Install the V CLI where the S runs", "Upgrade the V toolchain behind the S"],
  },
  "User decision needed": {
    titles: ["Decision needed on the V S", "Undecided whether the S stays on V"],
    actions: ["Decide whether the S uses V", "Choose between V and our own S"],
  },
  "Approval needed": {
    titles: ["V S awaits approval", "No sign-off for the S on V"],
    actions: ["Approve the V S", "Sign off on moving the S to V"],
  },
  "External service action needed": {
    titles: ["V rejects the S", "V rate limit stops the S"],
    actions: ["Enable the S in the V console", "Ask V support to raise the limit on the S"],
  },
  "Account/login needed": {
    titles: ["No V account for the S", "Locked out of V during the S"],
    actions: ["Log in to V and invite the S bot", "Create a V account for the S"],
  },
  "Unknown blocker": {
    titles: ["S hangs after the V step", "V S fails for no clear reason"],
    actions: ["Find out why the S hangs on V", "Look into the failing V S"],
  },
  "File/input needed": {
    titles: ["Sample data missing for the V S", "S needs the V spreadsheet"],
    actions: ["Provide a V sample file for the S", "Upload the V spreadsheet of the S"],
  },
  "Manual verification needed": {
    titles: ["V S needs a manual check", "S on V is untested on a real device"],
    actions: ["Verify the V S by hand", "Test the S against V on a real device"],
  },
  "Architecture/product decision needed": {
    titles: ["No agreed design for the V S", "Architecture of the S on V is open"],
    actions: ["Settle the architecture of the V S", "Pick a data model for the S on V"],
  },
  "Time/date window needed": {
    titles: ["V S must wait for the maintenance window", "Change freeze holds the S on V"],
    actions: ["Wait for the V maintenance window, then run the S", "Retry the V S after the freeze"],
  },
  "Payment/billing needed": {
    titles: ["Unpaid V bill stops the S", "S needs a paid V plan"],
    actions: ["Pay the V bill for the S", "Buy the V plan that allows the S"],
  },
  "Policy/legal decision needed": {
    titles: ["V S needs legal review", "Licence of V is unclear for the S"],
    actions: ["Have legal review the V terms for the S", "Confirm that the privacy policy covers the V S"],
  },
};
