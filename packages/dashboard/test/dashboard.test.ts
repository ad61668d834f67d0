import { runInNewContext } from "node:vm";
import { buildStatus } from "@blocker/render";
import { sampleBlocker } from "@blocker/testing";
import { expect, it } from "vitest";
import { portfolioOf } from "../../render/test/portfolio.ts";
import { DASHBOARD_DATA_FILE, dashboardData, dashboardHtml } from "../src/index.ts";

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
