import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { readTightbeam } from "@blocker/sources";
import { tempFolder } from "@blocker/testing";
import { TightbeamDatabase } from "@blocker/testing/tightbeam";
import { inspect } from "@blocker/watchdog";
import { DatabaseSync } from "@photostructure/sqlite";
import fc from "fast-check";
import { expect, test } from "vitest";
import { isAccepted, RUNS } from "../src/outcome.ts";
import { damagingStatements, fill, NOW } from "../src/tightbeam.ts";

const patrol = async (path) => inspect(await readTightbeam(path), { now: NOW });

function sample(build) {
  const folder = tempFolder();
  const tightbeam = new TightbeamDatabase(join(folder, "whole.db"), build);
  fill(tightbeam);
  const statements = damagingStatements(tightbeam);
  tightbeam.database.exec("PRAGMA journal_mode = DELETE");
  tightbeam.database.close();
  return { whole: tightbeam.path, copy: join(folder, "state.db"), statements };
}

async function holdsFor(damages, apply, path) {
  let accepted = 0;
  const holds = async (damage) => {
    apply(damage);
    if (await isAccepted(() => patrol(path))) accepted++;
  };
  await fc.assert(fc.asyncProperty(damages, holds), { numRuns: RUNS });
  expect(accepted).toBeGreaterThan(0);
}

test("the sample shows every class but motion", async () => {
  const { findings } = await patrol(sample("main").whole);
  expect(new Set(findings.map((finding) => finding.class)).size).toBe(7);
});

test.for(["main", "0.1.8", "0.1.7"])(
  "damaged rows of the build %s are patrolled, or refused with a cause",
  async (build) => {
    const { whole, copy, statements } = sample(build);
    const apply = (damage) => {
      copyFileSync(whole, copy);
      const database = new DatabaseSync(copy);
      for (const statement of ["PRAGMA synchronous = OFF", ...damage]) {
        try {
          database.exec(statement);
        } catch (error) {
          // An earlier statement may have taken its table or column, and an integer key takes nothing else.
          if (!/no such|mismatch|duplicate column/.test(error.message)) throw error;
        }
      }
      database.close();
    };
    await holdsFor(statements, apply, copy);
  },
);

test("damaged bytes are patrolled, or refused with a cause", async () => {
  const { whole, copy } = sample("main");
  const bytes = readFileSync(whole);
  // Most of a page is empty, and changing that would show nothing.
  const used = [...bytes.keys()].filter((index) => bytes[index] !== 0);
  const changes = fc.array(fc.tuple(fc.noBias(fc.nat(used.length - 1)), fc.nat(255)), { maxLength: 8 });
  const apply = ([damage, length]) => {
    const damaged = Buffer.from(bytes);
    for (const [place, byte] of damage) damaged[used[place]] = byte;
    writeFileSync(copy, damaged.subarray(0, length));
  };
  await holdsFor(fc.tuple(changes, fc.oneof(fc.constant(bytes.length), fc.nat(bytes.length))), apply, copy);
});
