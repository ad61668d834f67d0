import type { Outline } from "./format.ts";

const SERVICE = "External service action needed";
const CREDENTIAL = "Credential/API key needed";
const DESTINATION = "The project has an approved secret destination. Without one, stop before a secret is made.";
const HUMAN_GATE = "A CAPTCHA, a second factor or single sign-on appears: stop, and name the page and the button.";

/** Guidance for a person or an agent, by file name. None has been tried against its service. */
export const STARTERS: Record<string, Outline> = {
  "generic-account-signup.md": {
    name: "Get access to an account on any service",
    applies_to: ["Account/login needed"],
    prerequisites: [
      "The blocker names the service, and what is to be done once inside.",
      "For a new account, it says `Signup authorized: yes` and `Terms authorized: yes`, and gives the address to use.",
    ],
    steps: [
      "Open the service's own login page, and find out whether an account exists already.",
      "If one does, log in once with the credential that the blocker names. Do not try other ways in.",
      "If none does, sign up for the free plan, with marketing and trials switched off.",
      "Do the one thing that the blocker asks for, and log out.",
    ],
    failures: [
      HUMAN_GATE,
      "The form asks for a card, or for terms that were not authorized: that is the owner's decision.",
    ],
    verification: ["Log in again in a fresh browser, and see the change from outside the settings page."],
    followUp: ["Tell the owner which address owns the account, so that they can add a second factor."],
  },
  "cloudflare-dns-add-record.md": {
    name: "Add a DNS record at Cloudflare",
    applies_to: [SERVICE, "DNS", "CNAME", "TXT", "MX"],
    service: "Cloudflare",
    dashboard_url: "https://dash.cloudflare.com",
    prerequisites: ["The record's type, name and content are known.", "The zone's name servers are Cloudflare's."],
    steps: [
      "Open the zone's DNS records, and search for the name.",
      "If the same record is there, add nothing. If a different one is, stop: replacing it is the owner's decision.",
      "Add the record, with the automatic TTL.",
      "Leave the proxy off for a record that proves ownership or serves mail, and save.",
    ],
    failures: [
      "A CNAME cannot share its name with an A or AAAA record.",
      "A proxied record answers with Cloudflare's addresses, and not with its own content.",
      HUMAN_GATE,
    ],
    verification: [
      "Look the name up in public DNS, and compare its content. The check `dns:NAME` shows that it exists.",
    ],
    followUp: ["Have the service that asked for the record verify it again."],
  },
  "github-personal-access-token.md": {
    name: "Create a fine-grained GitHub token",
    applies_to: [CREDENTIAL, "token", "PAT"],
    service: "GitHub",
    dashboard_url: "https://github.com/settings/personal-access-tokens",
    prerequisites: ["The repositories and the permissions that the work needs are known.", DESTINATION],
    steps: [
      "In the developer settings, start a new fine-grained token that is named after the project.",
      "Choose the owner of the repositories, only those repositories, and only the permissions needed.",
      "Set the shortest expiry that outlasts the work.",
      "Generate it, and move it straight to the destination. It is shown only once.",
    ],
    failures: ["An organization may have to approve the token before it reaches anything private.", HUMAN_GATE],
    verification: ["A request to the repository's API with the new token succeeds."],
    followUp: ["Tell the owner the day on which it expires."],
  },
  "vercel-env-vars-add.md": {
    name: "Add an environment variable at Vercel",
    applies_to: [SERVICE, CREDENTIAL, "environment variable", "env"],
    service: "Vercel",
    dashboard_url: "https://vercel.com/dashboard",
    prerequisites: ["The project, the variable's name and its environments are known.", `For a secret: ${DESTINATION}`],
    steps: [
      "List the project's environment variables. If the name is taken, stop: replacing it is the owner's decision.",
      "Add it to just the environments that the blocker names. `vercel env add NAME ENVIRONMENT` reads it from stdin.",
      "Mark a secret as sensitive.",
    ],
    failures: [
      "Deployments that exist keep their old values.",
      "A name with a framework's public prefix, such as `NEXT_PUBLIC_`, is sent to browsers.",
    ],
    verification: ["`vercel env ls` shows the name in each of the environments."],
    followUp: ["The project's own agent deploys again. The unblocker never deploys."],
  },
  "stripe-api-key-rotation.md": {
    name: "Rotate a Stripe API key",
    applies_to: [CREDENTIAL, "key"],
    service: "Stripe",
    dashboard_url: "https://dashboard.stripe.com/apikeys",
    prerequisites: ["The blocker says whether it is a test key or a live one, and what uses it.", DESTINATION],
    steps: [
      "Open the API keys in the right mode, and find the key by its name.",
      "Rotate it with a delayed expiry, so that the old key works until everything has the new one.",
      "Move the new key straight to the destination. A live key is shown only once.",
    ],
    failures: [
      "A test key fails against live data, and the reverse.",
      "Webhook signing secrets are separate.",
      HUMAN_GATE,
    ],
    verification: ["A request that only reads, such as the account's balance, succeeds with the new key."],
    followUp: ["Tell the owner when the old key stops working. Ending it early is their decision."],
  },
};
