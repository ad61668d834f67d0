const REDACTED = "[redacted]";

/** Tokens whose issuers give them a shape of their own. */
const TOKENS = new RegExp(
  `(?<![\\w-])(?:${[
    /gh[pousr]_\w{20,}|github_pat_\w{20,}|glpat-[\w-]{20,}/,
    /sk-(?=[\w-]{0,60}[A-Z\d][A-Za-z\d]{8})[\w-]{20,}/,
    /[sr]k_(?:live|test)_\w{10,}|whsec_\w{16,}/,
    /xox[abeprs]-[\w-]{10,}|xapp-\d-[\w-]{10,}/,
    /(?:AKIA|ASIA)[A-Z\d]{16}|AIza[\w-]{30,}|ya29\.[\w-]{20,}/,
    /(?:npm|hf|dop_v1|shpat|sbp|lin_api)_[A-Za-z\d]{30,}|pypi-[\w-]{50,}|SG\.[\w-]{16,}\.[\w-]{16,}/,
    /eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}/,
  ]
    .map((pattern) => pattern.source)
    .join("|")})`,
  "g",
);
const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----[\w+/=\s\\:,]*(?:-----END [A-Z ]{0,30}PRIVATE KEY-----)?/g;
const IN_URL =
  /(:\/\/[^\s:/@]{0,200}:)[^\s/@]{1,200}(?=@)|(hooks\.slack\.com\/services\/|discord\.com\/api\/webhooks\/)[\w/-]+/g;
const LABELLED =
  /((?:passw(?:or)?d|passphrase|pwd|secret|token|(?:api|access|secret|private)[ _-]?key)["'`*]{0,3}(?: ?[:=]| is)[ *]{0,4}["'`]?|\b(?:bearer|authorization: basic) )([^\s"'`,;&<>]{6,})/gi;

/** Replaces what looks like a key, token or password. Line numbers stay as they were. */
export function redactSecrets(text: string): string {
  return text
    .replace(PRIVATE_KEY, (key) => REDACTED + key.replace(/[^\n]/g, ""))
    .replace(TOKENS, REDACTED)
    .replace(IN_URL, (_, user?: string, webhook?: string) => (user ?? webhook) + REDACTED)
    .replace(LABELLED, (whole, label: string, value: string) => (isSecretValue(value) ? label + REDACTED : whole));
}

/** After `token:` people also write words, names of variables, places and dates. */
function isSecretValue(value: string): boolean {
  const isReference = /^(?:[$[{(~/.]|\w+:\/\/|process\.env|[A-Z][A-Z\d]*_[A-Z\d_]+\W*$|\d{4}-\d\d-\d\d)/.test(value);
  const isMixed = /[A-Za-z]/.test(value) && /\d|[!@#$%^+=]./.test(value);
  return !isReference && (isMixed || /^[A-Za-z\d/+]{24}/.test(value));
}
