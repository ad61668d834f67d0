const KEY = "token";

/** Moves the owner's token from the address bar to this tab's storage, and says whether there was one. */
export function takeToken(): boolean {
  const params = new URLSearchParams(location.hash.slice(1));
  const token = params.get(KEY);
  if (!token) return false;
  params.delete(KEY);
  history.replaceState(null, "", params.size > 0 ? `#${params}` : location.pathname);
  sessionStorage.setItem(KEY, token);
  return true;
}

export function authorization(): string {
  return `Bearer ${encodeURIComponent(sessionStorage.getItem(KEY) ?? "")}`;
}
