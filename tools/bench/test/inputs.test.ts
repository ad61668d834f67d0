import { CATEGORIES, STATUSES } from "@blocker/schema";
import { expect, test } from "vitest";
import { DISCOVERED, ON_DISK } from "../src/inputs/index.ts";
import { drawItems } from "../src/inputs/items.ts";

test.each([ON_DISK, DISCOVERED])("the seed alone decides the $name", (input) => {
  const files = (seed) => [...input.files(drawItems(seed, 200), "/code")];
  expect(files(7)).toEqual(files(7));
  expect(files(7)).not.toEqual(files(8));
});

test("a portfolio has 20 projects, every category and status, hints and links", () => {
  const items = drawItems(1, 1000);
  const values = (key) => new Set(items.map((item) => item[key]));
  expect(values("id").size).toBe(1000);
  expect(values("project").size).toBe(20);
  expect(values("category")).toEqual(new Set(CATEGORIES));
  expect(values("status")).toEqual(new Set(STATUSES));
  expect(items.filter((item) => item.hints.length > 0).length).toBeGreaterThan(100);
  expect(items.filter((item) => item.upstream.length > 0).length).toBeGreaterThan(100);
});

test("the bad shapes are what they are called", () => {
  const chain = drawItems(1, 100, { chain: true });
  expect(chain.slice(1).map((item) => item.upstream[0].id)).toEqual(chain.slice(0, -1).map((item) => item.id));
  expect(new Set(drawItems(1, 100, { originals: 3 }).map((item) => item.action)).size).toBe(3);
});
