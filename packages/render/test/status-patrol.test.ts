import { expect, it } from "vitest";
import { buildStatus, renderStatus } from "../src/index.ts";
import { portfolioOf, SCAN } from "./portfolio.ts";

const stall = (key: string, needs_owner = false) => ({
  key,
  class: "supervision-dark",
  subject: key,
  title: `Card ${key}`,
  evidence: "Silent",
  repair: "Wake it",
  projects: [],
  needs_owner,
});
const statusOf = (fields) =>
  buildStatus(
    portfolioOf([], {
      patrol: { ran_at: SCAN.at, due_by: "2027-01-03T02:00:00Z", findings: [], sources: [], problems: [], ...fields },
    }),
  );

it("lists the owner's stalls first, and counts those that it leaves out", () => {
  const status = statusOf({ findings: [...Array.from({ length: 30 }, (_, n) => stall(`s${n}`)), stall("mine", true)] });
  expect(status.patrol.stalls).toMatchObject({ total: 31, omitted: 11 });
  expect(status.patrol.stalls.items[0].key).toBe("mine");
  expect(renderStatus(status)).toMatch(/## Stalls \(31\)\s+- .*Card mine/);
});

it("is due when its first source is, and has its sources' problems", () => {
  const problems = [{ path: "/a.db", message: "Locked." }];
  const { patrol } = statusOf({ sources: [{ due_by: "2027-01-02T00:00:00Z", problems }] });
  expect(patrol).toMatchObject({ due_by: "2027-01-02T00:00:00Z", problems: { items: problems } });
});
