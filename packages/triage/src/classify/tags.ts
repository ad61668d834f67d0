import { words } from "@blocker/schema";
import { terms } from "./terms.ts";

const MAX_TAGS = 6;

const TOPICS =
  terms(`sso, saml, oauth, oidc, ldap, mfa, 2fa, auth, jwt, iam, dns, tls, ssl, cdn, vpn, ssh, smtp, sms, email,
  webhook, ci, billing, payments, gdpr, hipaa, trademark, license, database, migration, backup, graphql, grpc, mcp, gpu, cuda,
  aws, gcp, azure, s3, cloudflare, vercel, netlify, heroku, digitalocean, hetzner, firebase, supabase, github, gitlab,
  stripe, paypal, paddle, shopify, plaid, twilio, sendgrid, mailgun, postmark, mailchimp, slack, discord, telegram, whatsapp,
  okta, auth0, keycloak, openai, anthropic, gemini, huggingface, ollama, sentry, datadog, grafana, figma, jira, salesforce,
  hubspot, google, apple, testflight, ios, android, xcode, macos, docker, kubernetes, terraform, nginx, postgres, mysql,
  sqlite, mongodb, redis, kafka, elasticsearch, prisma, npm, pypi, python, rust, java, gradle, flutter, playwright,
  chromium, ffmpeg`);
const ALIASES: Record<string, string> = {
  "single sign-on": "sso",
  postgresql: "postgres",
  k8s: "kubernetes",
  webhooks: "webhook",
  authentication: "auth",
};
const ALIAS = new RegExp(`\\b(?:${Object.keys(ALIASES).join("|")})\\b`, "g");
/** `ACME_API_KEY` names the service that the key is for. */
const KEY_OWNER = /\b([A-Z][A-Z\d]{2,20})_(?:API_KEY|API_TOKEN|CLIENT_ID|CLIENT_SECRET)\b/g;
/** Labels that give a state, kind or rank, which unrelated blockers share. */
const NOT_A_TOPIC =
  terms(`block*, waiting, on hold, needs, status, priority, severity, p#, critical, urgent, high, medium, low,
  bug, task, feature, enhancement, epic, chore, todo, wip`);

/** A few lower-case words for the services and technologies that the labels and the text name. */
export function tagsOf(foldedLabels: string[], text: string, folded: string): string[] {
  const labels = foldedLabels.filter((label) => !NOT_A_TOPIC.starts(label)).map((label) => words(label).join("-"));
  const prose = folded.replace(/https?:\/\/\S+/g, "").replace(ALIAS, (alias) => ALIASES[alias] ?? alias);
  const owners = [...text.matchAll(KEY_OWNER)].flatMap((match) => words(match[1] ?? ""));
  return [...new Set([...labels, ...TOPICS.found(prose), ...owners])].filter(Boolean).slice(0, MAX_TAGS);
}
