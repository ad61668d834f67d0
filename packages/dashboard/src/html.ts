import { SCRIPT, STYLE } from "./page.generated.js";
import { sealed, sha256 } from "./seal.ts";

const ICON =
  "%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Ccircle cx='8' cy='8' r='8' fill='%23c2410c'/%3E%3Cpath d='M3.5 8h9' stroke='%23fff' stroke-width='2.5'/%3E%3C/svg%3E";

/** SUPERVISOR-DASHBOARD.html: one self-contained page, which reads its data from a script beside it. */
export function dashboardHtml(): string {
  // Browsers disagree on whether 'self' covers the files beside a page on disk.
  return sealed(pageOf("disk", policyOf("'self'", "file:")));
}

/** The page for `blocker serve`, with the Content-Security-Policy header to send. It holds no data and no token. */
export function livePage(): { html: string; csp: string } {
  const policy = `${policyOf()}; connect-src 'self'`;
  // Only a header can forbid framing.
  return { html: pageOf("server", policy), csp: `${policy}; frame-ancestors 'none'` };
}

function policyOf(...scriptSources: string[]): string {
  return [
    "default-src 'none'",
    [`script-src 'sha256-${sha256(SCRIPT)}'`, ...scriptSources].join(" "),
    `style-src 'sha256-${sha256(STYLE)}'`,
    "img-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

function pageOf(source: "disk" | "server", policy: string): string {
  return `<!doctype html>
<html lang="en" data-source="${source}">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="referrer" content="no-referrer">
<title>Blocker</title>
<link rel="icon" href="data:image/svg+xml,${ICON}">
<style>${STYLE}</style>
</head>
<body>
<noscript>This page needs JavaScript. SUPERVISOR-STATUS.md says the same, and so does the command blocker inbox.</noscript>
<script>${SCRIPT}</script>
</body>
</html>
`;
}
