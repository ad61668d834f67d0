import { authorization } from "./token.ts";

/** The page came from `blocker serve`, and not from disk. */
export const IS_LIVE = document.documentElement.dataset.source === "server";

const READ_TIMEOUT_MS = 20_000;

/** A refusal in the server's own words, or its silence. */
export class ApiError extends Error {
  readonly code: string;
  readonly hint: string | null;

  constructor({ code, message, hint = null }: { code: string; message: string; hint?: string | null }) {
    super(message);
    this.code = code;
    this.hint = hint;
  }
}

export function asApiError(error: unknown): ApiError {
  if (error instanceof ApiError) return error;
  return new ApiError({
    code: "unreachable",
    message: "The server did not answer.",
    hint: "Is `blocker serve` running?",
  });
}

export async function request(path: string, init: RequestInit = {}): Promise<Response> {
  const headers = { authorization: authorization(), ...init.headers };
  const response = await fetch(`api/${path}`, { cache: "no-store", ...init, headers });
  if (response.ok) return response;
  const failed = { code: "failed", message: `The server answered with status ${response.status}.` };
  const { error = failed } = await response.json().catch(() => ({}));
  throw new ApiError(response.status === 401 ? { ...error, code: "unauthorized" } : error);
}

export async function get<T>(path: string): Promise<T> {
  return (await request(path, { signal: AbortSignal.timeout(READ_TIMEOUT_MS) })).json();
}

export async function post<T>(path: string, body: object = {}): Promise<T> {
  const headers = { "content-type": "application/json" };
  return (await request(path, { method: "POST", headers, body: JSON.stringify(body) })).json();
}

export function blockerPath(id: string): string {
  return `blockers/${encodeURIComponent(id)}`;
}
