import type { JSX } from "preact";
import { useContext } from "preact/hooks";
import { IS_LIVE } from "./data/api.ts";
import { FeedContext } from "./data/feed.ts";
import { figure } from "./parts/figure.ts";
import { amend, hrefOf, route, VIEWS } from "./route.ts";

export function Bar(): JSX.Element {
  const { status, fault } = useContext(FeedContext);
  const { view: current, q = "" } = route.use();
  const waiting = status?.needs_you.total ?? 0;
  const [tone, state] = fault
    ? ["bad", "Not current"]
    : IS_LIVE
      ? [status ? "good" : "", status ? "Live" : "Connecting"]
      : ["", "Read-only"];
  return (
    <header class="bar">
      <span class="brand">Blocker</span>
      <nav aria-label="Views">
        {VIEWS.map((view) => (
          <a key={view} href={hrefOf({ view })} aria-current={view === current ? "page" : undefined}>
            {view}
            {view === "inbox" && waiting > 0 && <span class="badge urgent">{figure(waiting)}</span>}
          </a>
        ))}
      </nav>
      <search>
        <input
          type="search"
          aria-label="Search"
          aria-keyshortcuts="/"
          placeholder="Search blockers"
          value={q}
          onInput={({ currentTarget }) => amend({ view: "blockers", q: currentTarget.value, offset: undefined })}
        />
        <kbd>/</kbd>
      </search>
      <span class={`dot state ${tone}`}>{state}</span>
    </header>
  );
}
