export { DASHBOARD_DATA_FILE, dashboardData } from "./data.ts";
export { dashboardHtml, livePage } from "./html.ts";
export { isUnedited } from "./seal.ts";
