import type { Status } from "@blocker/render";
import { createContext } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { IS_LIVE } from "./api.ts";
import { followDisk } from "./from-disk.ts";
import { followServer } from "./from-server.ts";
import type { Fault } from "./reading.ts";

export interface Feed {
  /** The last status that could be read. */
  status: Status | null;
  /** Why the latest reading failed. */
  fault: Fault | null;
  /** When it was tried, in milliseconds. */
  now: number;
}

const UNREAD: Feed = { status: null, fault: null, now: 0 };

export const FeedContext = createContext(UNREAD);

/** Follows the status for as long as the page is open. */
export function useFeed(): Feed {
  const [feed, setFeed] = useState(UNREAD);
  useLayoutEffect(() => {
    void (IS_LIVE ? followServer : followDisk)((reading) =>
      setFeed(({ status }) => ({ status, fault: null, ...reading, now: Date.now() })),
    );
  }, []);
  return feed;
}
