import { PAGE } from "./page.generated.js";

/** SUPERVISOR-DASHBOARD.html: one self-contained page, which reads its data from a script beside it. */
export function dashboardHtml(): string {
  return PAGE;
}
