import type { Status } from "@blocker/render";
import { DASHBOARD_DATA_FILE } from "../../src/data.ts";
import { sleep } from "./paced.ts";
import type { Reading } from "./reading.ts";

declare global {
  var blockerStatus: Status | undefined;
}

const REFRESH_MS = 3000;
const command = "blocker scan";

/** Reads the data script now, and again every few seconds. */
export async function followDisk(report: (reading: Reading) => void): Promise<never> {
  while (true) {
    report(readingOf(await loadStatus()));
    await sleep(REFRESH_MS);
  }
}

function readingOf(status: Status | undefined): Reading {
  if (status?.schema_version === 1) return { status };
  const message = status
    ? "The data is from another version of Blocker. Scan, then reload. If you edited this page, delete it first."
    : `Could not read ${DASHBOARD_DATA_FILE}, which belongs beside this page.`;
  return { fault: { message, command } };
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
