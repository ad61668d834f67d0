import { BlockerError } from "./errors.ts";
import { parseTime } from "./time.ts";

const KINDS = {
  file: { example: "file:certs/dev.pem", fits: (value: string) => !value.includes("\0") },
  env: { example: "env:STRIPE_KEY", fits: (value: string) => /^[A-Za-z_]\w*$/.test(value) },
  tool: { example: "tool:docker", fits: (value: string) => /^\w[\w.+-]*$/.test(value) },
  after: { example: "after:2027-03-01", fits: (value: string) => parseTime(value) !== null },
  http: {
    example: "http:https://example.com/health",
    fits: (value: string) => /^https?:\/\//i.test(value) && URL.canParse(value),
  },
  dns: { example: "dns:app.example.com", fits: (value: string) => /^\w[\w.-]{0,252}$/.test(value) },
};

export type CheckKind = keyof typeof KINDS;

/** Typed data that can prove a blocker cleared. It is never a command. */
export interface Check {
  kind: CheckKind;
  value: string;
}

/** Reads `kind:value`. A bare URL is an `http` check. */
export function parseCheck(text: string): Check {
  const typed = /^https?:\/\//i.test(text.trim()) ? `http:${text.trim()}` : text.trim();
  const colon = typed.indexOf(":");
  const kind = typed.slice(0, Math.max(colon, 0)).toLowerCase();
  const value = typed.slice(colon + 1).trim();
  if (!isKind(kind)) {
    const examples = Object.values(KINDS).map(({ example }) => example);
    throw new BlockerError("usage", `"${text}" is not a check.`, `Write one like ${examples.join(", ")}.`);
  }
  if (value && KINDS[kind].fits(value)) return { kind, value };
  throw new BlockerError("usage", `"${text}" is not a valid ${kind} check.`, `Write one like ${KINDS[kind].example}.`);
}

function isKind(name: string): name is CheckKind {
  return Object.hasOwn(KINDS, name);
}
