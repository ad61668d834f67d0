import type { Status } from "@blocker/render";

/** The script that the page loads from its own folder. */
export const DASHBOARD_DATA_FILE = "SUPERVISOR-DASHBOARD.data.js";

/** What comes before the status, as JSON, in that script. */
export const DASHBOARD_DATA_START = "globalThis.blockerStatus = ";

/** The text of that script. A page opened from disk may load a script beside it, but may not fetch JSON. */
export function dashboardData(status: Status): string {
  return `${DASHBOARD_DATA_START}${JSON.stringify(status)}\n`;
}
