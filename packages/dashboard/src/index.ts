export { DASHBOARD_DATA_FILE, DASHBOARD_DATA_START, dashboardData } from "./data.ts";
export { dashboardHtml, livePage } from "./html.ts";
export { isUnedited } from "./seal.ts";
