import { tempFolder } from "@blocker/testing";
import { expect, test } from "vitest";
import { ON_DISK } from "../src/inputs/index.ts";
import { Rig } from "../src/rig.ts";
import { runBatches } from "../src/run.ts";
import { loadSuites, selectBatches } from "../src/select.ts";
import { tablesOf } from "../src/table.ts";

function run(suites, only?: RegExp) {
  const batches = selectBatches(suites, { sizes: [30], only, peer: false });
  return runBatches(new Rig(tempFolder()), batches, { seed: 1, runs: 1 });
}

test("a tiny run gives a row for each case", async () => {
  const { results, failures } = await run(await loadSuites(), /^show (cli|library)|first scan cli sources/);
  expect(failures).toEqual([]);
  const table = tablesOf(results);
  expect(table).toMatch(/\| show +\| files +\| cli +\| +\d/);
  expect(table).toMatch(/\| show +\| files +\| library +\| +\d/);
  expect(table).toMatch(/\| first scan +\| sources +\| cli +\| +\d/);
});

test("a command that fails or answers wrongly gets no figure", async () => {
  const operations = [
    { name: "fails", via: { cli: {} }, step: () => ({ cli: ["show", "no-such-blocker"], check: () => true }) },
    { name: "wrong", via: { cli: {} }, step: () => ({ cli: ["next"], check: () => false }) },
  ];
  const { results, failures } = await run([{ inputs: [ON_DISK], operations }]);
  expect(results).toEqual([]);
  expect(failures).toEqual([expect.stringContaining("exited with 1"), expect.stringContaining("answer is wrong")]);
});

test("the table sets a result beside its limits and the peer", () => {
  const operation = { name: "next", via: { cli: { 10000: 10 } } };
  const shared = { operation, input: ON_DISK, size: 10_000, baselineMs: 20 };
  const table = tablesOf([
    { ...shared, via: "cli", ms: 240, peakMb: 90 },
    { ...shared, via: "peer", ms: 3000 },
  ]);
  expect(table.replace(/ +/g, " ").split("\n").slice(4)).toEqual([
    "| next | files | cli | 240 | 12 | 10 | 150 | 90 | 150 | time |",
  ]);
});
