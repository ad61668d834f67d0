import { withoutColours } from "./text.ts";

export const REDACTED = "[redacted]";

/** The letter that ends an escape, such as `\n` or `\u001b[32m` in a quoted string, belongs to no word. */
const WORD_START = /(?<!(?<!\\|[[;]\d{1,3})[\w-])/.source;

/** Tokens whose issuers give them a shape of their own. */
const TOKENS = new RegExp(
  `${WORD_START}(?:${[
    /gh[pousr]_\w{20,}|github_pat_\w{20,}|glpat-[\w-]{20,}/,
    /sk-(?=[\w-]{0,60}[A-Z\d][A-Za-z\d]{8})[\w-]{20,}/,
    /[sr]k_(?:live|test)_\w{10,}|whsec_\w{16,}/,
    /xox[abeprs]-[\w-]{10,}|xapp-\d-[\w-]{10,}/,
    /(?:AKIA|ASIA)[A-Z\d]{16}|AIza[\w-]{30,}|ya29\.[\w-]{20,}/,
    /(?:npm|hf|dop_v1|shpat|sbp|lin_api)_[A-Za-z\d]{30,}|pypi-[\w-]{50,}|SG\.[\w-]{16,}\.[\w-]{16,}/,
    /GOCSPX-[\w-]{20,}|(?:gsk|r8|ntn|xai)[_-][A-Za-z\d]{35,}|\d{8,10}:AA[\w-]{33}/,
    /blk_(?:owner|agent)_[a-f\d]{32,}/,
    /eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}/,
  ]
    .map((pattern) => pattern.source)
    .join("|")})`,
  "g",
);

/** Every one of them has such a run. */
const TOKEN_TRACE = /[\w.-]{15}/;

const KEY_KIND = "[A-Z ]{0,30}PRIVATE KEY(?: BLOCK)?-----";
/** Between a key's lines, which may be quoted or escaped. */
const GAP = /(?:[\s>]|\\[nr]){0,40}/.source;
const KEY_LINES = [
  /(?:Proc-Type|DEK-Info|Version|Comment): [^\n\\]{0,80}/.source,
  "[A-Za-z0-9+/=]{16,}",
  `[A-Za-z0-9+/=]{1,15}(?=${GAP}(?:=[A-Za-z0-9+/]{4}|-----END))`,
].join("|");
/** Prose that only mentions the header has no such lines. */
const PRIVATE_KEY = new RegExp(
  `-----BEGIN ${KEY_KIND}(?:${GAP}(?:${KEY_LINES})){1,9999}(?:${GAP}-----END ${KEY_KIND})?`,
  "g",
);

const IN_URL =
  /(:\/\/[^\s:/@]{0,200}:)(?![$<{]|\d{1,5}[?#])[^\s/]{1,200}(?=@)|(hooks\.slack\.com\/services\/|discord(?:app)?\.com\/api\/webhooks\/)[\w/-]+/g;

/** As curl and its kin take them. A pair of numbers is `docker run -u`. */
const USER_OPTION = /((?<=\s)(?:-u|--(?:proxy-)?user)[ =]["']?(?!\d+:)[^\s:]{0,200}:)(?![$<{/])[^\s"']{4,200}/g;

const SECRET_NAME = /(?:passw(?:or)?d|passphrase|pwd|secret|token|(?:api|access|account|secret|private)[ _-]?key)/
  .source;
const LABELS = [
  SECRET_NAME + /["'`*]{0,3}(?: ?[:=]| is:?(?= ))[ \t*]{0,8}/.source,
  // A value that is set off by a bracket or a quote needs no colon.
  SECRET_NAME + /\*{0,2} (?:\((?=["'`]?[^\s()]{6,200}\))|(?:[—–=-]{1,2} |(?:was|to|set to|is now) )?(?=["'`]))/.source,
  `--${SECRET_NAME} `,
  /\bbearer |authorization: (?:basic|token) /.source,
];
/** Every one of them has one of these. */
const LABEL_TRACE = /pass|pwd|secret|token|key|bearer|authorization/i;
/** A value does not start like a variable, placeholder, path or URL, and ends before a query's next parameter. */
const VALUE =
  /(?![$[{(~.*]|\/(?![a-z\d/+]{39}(?![\w/.-]))|\w{1,20}:\/\/)[^\s"'`,;&<>]+(?:&(?!\w{1,40}=)[^\s"'`,;&<>]+){0,9}/;
const LABELLED = new RegExp(`((?:${LABELS.join("|")})["'\`]?)(${VALUE.source})`, "gi");

/** Names of variables, blockers, work orders, places, people and dates, which people also write after `token:`. */
const REFERENCE =
  /^(?:process\.env|os\.environ|secrets\.|arn:|(?:BLK|WO)-|[A-Z][A-Z\d]*_[A-Z\d_]+$|\d{4}-\d\d-\d\d|[\w/-]{1,100}\.(?:json|ya?ml|txt|pem|p8|p12|env|md|[jt]s)$|[a-z.]+@[a-z-]+\.[a-z.]+$)/;
/** Words of the trade that hold digits. */
const JARGON =
  /(?<![a-z\d])(?:base(?:32|64)|oauth[12]|auth0|2fa|1password|(?:sha|[her]s|aes|rsa|utf)-?\d{1,4}|ed25519|x509|k8s|s3|ec2|v\d{1,2}|\d{1,4}-?(?:bit|byte|char|digit|minute|hour|day|month)s?)(?![a-z\d])/gi;

/** Replaces what looks like a key, token or password. Line numbers stay as they were. */
export function redactSecrets(text: string): string {
  // In text pasted from a terminal, a colour code's `m` would pass for the start of the secret's word.
  const plain = withoutColours(text);
  const redacted = redactPlain(plain);
  return redacted === plain ? text : redacted;
}

function redactPlain(text: string): string {
  // Compiling these patterns takes a command milliseconds, so each is tried only where a plain search says it may fit.
  let clean = text;
  if (clean.includes("-----BEGIN")) clean = clean.replace(PRIVATE_KEY, (key) => REDACTED + key.replace(/[^\n]/g, ""));
  if (TOKEN_TRACE.test(clean)) clean = clean.replace(TOKENS, REDACTED);
  if (clean.includes("@") || clean.includes("hooks"))
    clean = clean.replace(IN_URL, (_, user?: string, webhook?: string) => (user ?? webhook) + REDACTED);
  if (clean.includes("-u")) clean = clean.replace(USER_OPTION, `$1${REDACTED}`);
  if (!LABEL_TRACE.test(clean)) return clean;
  return clean.replace(LABELLED, (whole, label: string, value: string) =>
    isSecret(label, value) ? label + REDACTED + closingBracket(label, value) : whole,
  );
}

function closingBracket(label: string, value: string): string {
  return label.endsWith("(") ? value.slice(value.lastIndexOf(")")) : "";
}

function isSecret(label: string, typed: string): boolean {
  const value = typed.replace(/[.:!?*)\]]{1,5}$/, "");
  if (typed.length < 6 || REFERENCE.test(value)) return false;
  // In prose a plain word follows `password:`, but after `password=` a plain word is the password.
  if (/^pass\w+=/i.test(label)) return true;
  const isMixed = /[A-Za-z]/.test(value) && /\d|[!@#$%^&+=]./.test(value.replace(JARGON, ""));
  return isMixed || isRandomLetters(value);
}

/** Too long for a word, and not words joined by capitals or slashes. */
function isRandomLetters(value: string): boolean {
  const run = /^[A-Za-z/+]{24,}/.exec(value)?.[0] ?? "";
  const parts = run.split(/\/|(?=[A-Z])/).length;
  return run !== "" && (parts === 1 || run.length / parts < 3.5);
}
