import { Shared } from "./shared.ts";

export const VIEWS = ["inbox", "blockers", "graph", "projects"] as const;
export type View = (typeof VIEWS)[number];

const KEYS = ["q", "project", "status", "category", "workstream", "tag", "offset", "around", "blocker"] as const;

/** What is on screen. It lives in the address's fragment, so Back, a reload and a bookmark all work. */
export type Route = { view: View } & Partial<Record<(typeof KEYS)[number], string>>;

export const route = new Shared(readRoute());
addEventListener("hashchange", () => route.set(readRoute()));

function readRoute(): Route {
  const params = new URLSearchParams(location.hash.slice(1));
  const view = VIEWS.find((name) => name === params.get("view")) ?? "inbox";
  return { view, ...Object.fromEntries(KEYS.map((key) => [key, params.get(key) || undefined])) };
}

export function queryOf(values: Record<string, string | undefined>): string {
  return String(new URLSearchParams(Object.entries(values).filter((pair): pair is [string, string] => !!pair[1])));
}

export function hrefOf(to: Route): string {
  return `#${queryOf(to)}`;
}

/** Changes a part of the route. Only another view is a step for Back; a filter is not. */
export function amend(change: Partial<Route>): void {
  const next = { ...route.get(), ...change };
  history[next.view === route.get().view ? "replaceState" : "pushState"](null, "", hrefOf(next));
  route.set(next);
}
