import type { Status } from "@blocker/render";
import { messageOf } from "@blocker/schema";
import type { JSX } from "preact";
import { useEffect, useErrorBoundary } from "preact/hooks";
import { Toast } from "./act/toast.tsx";
import { Bar } from "./bar.tsx";
import { Blockers } from "./blockers/blockers.tsx";
import { FeedContext, useFeed } from "./data/feed.ts";
import { doubtsOf } from "./doubts.ts";
import { GraphView } from "./graph/view.tsx";
import { Inbox } from "./inbox/inbox.tsx";
import { KeyHints, useKeys } from "./keys.tsx";
import { Notices } from "./notices.tsx";
import { Panel } from "./panel/panel.tsx";
import { Projects } from "./projects/projects.tsx";
import { route, type View } from "./route.ts";

const VIEWS: Record<View, (props: { status: Status }) => JSX.Element> = {
  inbox: Inbox,
  blockers: Blockers,
  graph: GraphView,
  projects: Projects,
};

/** Without the boundary, a failure to draw would leave the last picture up as if it were current. */
export function App(): JSX.Element {
  const [error] = useErrorBoundary();
  if (!error) return <Dashboard />;
  return (
    <main>
      <p class="notice" role="alert">
        This page could not show its data ({messageOf(error)}). If Blocker was upgraded, run a scan and reload.
      </p>
    </main>
  );
}

function Dashboard(): JSX.Element {
  const feed = useFeed();
  const { view, blocker } = route.use();
  const { status } = feed;
  const Current = VIEWS[view];
  useKeys();

  const mark = feed.fault ? "!" : status?.needs_you.total || (doubtsOf(feed).length > 0 && "!");
  useEffect(() => {
    document.title = mark ? `(${mark}) Blocker` : "Blocker";
  }, [mark]);
  useEffect(() => void scrollTo(0, 0), [view]);

  return (
    <FeedContext.Provider value={feed}>
      <Bar />
      <main>
        <Notices />
        {status && <Current status={status} />}
      </main>
      <KeyHints />
      {status && blocker ? <Panel id={blocker} status={status} /> : <Toast />}
    </FeedContext.Provider>
  );
}
