import type { Status } from "@blocker/render";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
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

export function App(): JSX.Element {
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
