import { runInNewContext } from "node:vm";
import { buildStatus } from "@blocker/render";
import { sampleBlocker } from "@blocker/testing";
import { expect, it } from "vitest";
import { portfolioOf } from "../../render/test/portfolio.ts";
import { DASHBOARD_DATA_FILE, dashboardData, dashboardHtml, isUnedited, livePage } from "../src/index.ts";

it("writes a script that does nothing but hold the status", () => {
  const status = buildStatus(
    portfolioOf([sampleBlocker({ id: "a", title: '"}; globalThis.ran = true; //</script>' })]),
  );
  const globals = {};
  runInNewContext(dashboardData(status), globals);
  expect(globals).toEqual({ blockerStatus: status });
});

it("is one page that names its data and allows nothing from outside", () => {
  const html = dashboardHtml();
  expect(html).toContain(DASHBOARD_DATA_FILE);
  expect(html).toContain("default-src 'none'");
  expect(html).not.toMatch(/unsafe-inline|unsafe-eval|(?:src|href)="http/);
});

it("lets the served page reach its own server only, and be framed by nobody", () => {
  const { csp } = livePage();
  expect(csp.split("; ")).toEqual(expect.arrayContaining(["connect-src 'self'", "frame-ancestors 'none'"]));
  expect(csp).toMatch(/^default-src 'none'; script-src 'sha256-[^' ]+';/);
});

it("tells an edited page from one that was only saved with other line endings", () => {
  const html = dashboardHtml();
  expect(isUnedited(html)).toBe(true);
  expect(isUnedited(`\uFEFF${html.replaceAll("\n", "\r\n")}`)).toBe(true);
  for (const edited of [html.replace("<title>", "<title>My "), `${html}<p>Mine</p>`, "<p>Mine</p>", ""]) {
    expect(isUnedited(edited)).toBe(false);
  }
});
