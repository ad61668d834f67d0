import { appendFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { blockerFile, runCli, World } from "@blocker/testing";
import fc from "fast-check";
import { expect, test } from "vitest";

const LANES = 2;
const KILLS = 500;
const PARTS = [0, 1, 2, 3];
const KILLS_PER_WORLD = KILLS / PARTS.length;
const FOLDER = "shop/.dev/ai/blockers";
const DIE_AT = `--require ${JSON.stringify(join(import.meta.dirname, "die-at.cjs"))}`;

/** Each command, with about as many steps on the disk as it takes, so that some runs reach their end. */
const STEPS = { scan: 80, note: 44, report: 44, resolve: 58 };
const runs = fc
  .constantFrom(...Object.keys(STEPS))
  .chain((command) =>
    fc.record({ command: fc.constant(command), step: fc.noBias(fc.integer({ min: 1, max: STEPS[command] })) }),
  );

test.each(PARTS)(
  `${KILLS} kills in scans and writes lose nothing that was acknowledged, part %i`,
  { timeout: 600_000 },
  async (part) => {
    const world = new World({ ...blockerFile("shop", "prize"), "shop/BLOCKERS.md": "# Blockers\n\n" });
    await world.json("scan", "shop");
    const seed = fc.readConfigureGlobal().seed + part;
    const queue = fc.sample(runs, { seed, numRuns: KILLS_PER_WORLD * 10 }).entries();
    const acknowledged = { note: [], report: [], resolve: [], scan: [] };
    const entries = [];
    let kills = 0;

    function prepare(command, name) {
      if (command === "note") return ["prize", name];
      if (command === "report") return [name, "--project", "shop"];
      if (command === "resolve") {
        const [[path, text]] = Object.entries(blockerFile("shop", name));
        writeWhole(world.path(path), text);
        return [name, "--proof", "Done"];
      }
      entries.push(`Waiting for licence ${name}`);
      appendFileSync(world.path("shop/BLOCKERS.md"), `- ${entries.at(-1)}\n`);
      return [];
    }

    async function lane() {
      for (const [index, { command, step }] of queue) {
        if (kills >= KILLS_PER_WORLD) return;
        const name = `${command}${index}x`;
        const env = { NODE_OPTIONS: DIE_AT, DIE_AT_STEP: String(step), BLOCKER_LOCK_TIMEOUT: "120" };
        const { code, stdout } = await runCli([command, ...prepare(command, name), "--json"], {
          ...world.options,
          env,
        });
        if (code === null) kills++;
        else if (code !== 0) expect(JSON.parse(stdout).error).toMatchObject({ code: "scan_running" });
        else {
          expect(JSON.parse(stdout).problems ?? JSON.parse(stdout).warnings).toEqual([]);
          acknowledged[command].push(name);
        }
      }
    }
    await Promise.all(Array.from({ length: LANES }, lane));
    expect(kills).toBeGreaterThanOrEqual(KILLS_PER_WORLD);
    expect(Object.values(acknowledged).flat()).not.toEqual([]);

    async function expectAcknowledged() {
      const { blockers, problems } = await world.json("list", "--all");
      const titlesOf = (status) => blockers.filter((one) => one.status === status).map(({ title }) => title);
      const { attempts } = blockers.find(({ title }) => title === "prize");
      expect(problems).toEqual([]);
      expect(attempts.map(({ notes }) => notes)).toEqual(expect.arrayContaining([...acknowledged.note, "Afterwards"]));
      expect(titlesOf("idle")).toEqual(expect.arrayContaining(acknowledged.report));
      expect(titlesOf("resolved")).toEqual(expect.arrayContaining(acknowledged.resolve));
      return titlesOf("idle");
    }
    await world.json("note", "prize", "Afterwards");
    expect((await world.json("scan")).problems).toEqual([]);
    const found = (await expectAcknowledged()).filter((title) => title.startsWith("Waiting"));
    expect(found.sort()).toEqual(entries.sort());
    expect(readdirSync(world.root, { recursive: true }).filter((name) => name.endsWith(".tmp"))).toEqual([]);

    // The journal has lived through the same kills.
    rmSync(world.path(FOLDER), { recursive: true });
    await world.json("doctor", "--restore");
    await expectAcknowledged();
  },
);

/** So that the other lane never reads half of it. */
function writeWhole(path, text) {
  writeFileSync(`${path}.draft`, text);
  renameSync(`${path}.draft`, path);
}
