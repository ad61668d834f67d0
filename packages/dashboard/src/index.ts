export { DASHBOARD_DATA_FILE, dashboardData } from "./data.ts";
export { dashboardHtml } from "./html.ts";
