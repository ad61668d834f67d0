import type { Status } from "@blocker/render";
import { useEffect, useState } from "preact/hooks";
import { DASHBOARD_DATA_FILE } from "../src/data.ts";

declare global {
  var blockerStatus: Status | undefined;
}

const REFRESH_MS = 3000;

export interface Feed {
  /** The last status that could be read. */
  status: Status | null;
  /** Why the latest reading failed. */
  fault: "unreadable" | "other-version" | null;
  /** When it was tried, in milliseconds. */
  now: number;
}

/** Reads the data script now, and again every few seconds. */
export function useFeed(): Feed {
  const [feed, setFeed] = useState<Feed>({ status: null, fault: null, now: Date.now() });
  useEffect(() => {
    async function refresh(): Promise<void> {
      const read = await loadStatus();
      const now = Date.now();
      if (read?.schema_version === 1) setFeed({ status: read, fault: null, now });
      else setFeed(({ status }) => ({ status, fault: read ? "other-version" : "unreadable", now }));
    }
    void refresh();
    const timer = setInterval(refresh, REFRESH_MS);
    return () => clearInterval(timer);
  }, []);
  return feed;
}

function loadStatus(): Promise<Status | undefined> {
  return new Promise((resolve) => {
    const script = document.createElement("script");
    script.src = `${DASHBOARD_DATA_FILE}?${Date.now()}`;
    script.onload = script.onerror = () => {
      script.remove();
      resolve(globalThis.blockerStatus);
      globalThis.blockerStatus = undefined;
    };
    document.head.append(script);
  });
}
