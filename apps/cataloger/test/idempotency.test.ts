import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { openCatalog } from "@blocker/catalog";
import { blockerFile, idOf, tempFolder } from "@blocker/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { runCataloger } from "../src/index.ts";

const PROJECTS = ["auth-service", "shop", "blog"];
const word = fc.constantFrom(
  "sso",
  "auth-service",
  "Stripe",
  "key",
  "DNS",
  "shop",
  "approval",
  "a: b",
  "*x*",
  "等待",
  "$&",
  "007",
);
const phrase = fc.array(word, { minLength: 1, maxLength: 5 }).map((words) => words.join(" "));
const entry = fc.tuple(fc.constantFrom("Waiting on", "Need", "Blocked by"), phrase, fc.option(phrase));
const written = fc.record({
  project: fc.constantFrom(...PROJECTS),
  title: phrase,
  status: fc.constantFrom("idle", "idle", "claimed", "resolved", "unresolvable", "stale"),
  resolved_at: fc.constant("2027-01-02"),
  tags: fc.subarray(["sso", "dns", "stripe"]),
  user_action_required: phrase,
  dependency_hints: fc.array(phrase, { maxLength: 2 }),
  depends_on_blockers: fc.array(
    fc.nat(8).map((index) => idOf(`b${index}`)),
    { maxLength: 2 },
  ),
  depended_on_by: fc.array(
    fc.nat(8).map((index) => idOf(`b${index}`)),
    { maxLength: 1 },
  ),
});
const portfolio = fc.tuple(
  fc.array(fc.array(entry, { maxLength: 4 }), { minLength: 3, maxLength: 3 }),
  fc.array(written, { maxLength: 8 }),
);

function treeOf([notes, blockers]) {
  const bullet = ([lead, title, detail]) => `- ${lead} ${title}\n${detail ? `  - ${detail}\n` : ""}`;
  return Object.assign(
    Object.fromEntries(
      notes.map((entries, index) => [
        `${PROJECTS[index]}/BLOCKERS.md`,
        `# Blockers\n\n${entries.map(bullet).join("")}`,
      ]),
    ),
    ...blockers.map(({ project, ...fields }, index) => blockerFile(project, `b${index}`, fields)),
  );
}

test("a second scan rewrites no blocker, and the reverse edges in the files mirror the forward ones", async () => {
  await fc.assert(
    fc.asyncProperty(portfolio, async (generated) => {
      const root = tempFolder(treeOf(generated));
      const options = { home: join(root, "home"), env: {}, cwd: root, paths: PROJECTS };
      await runCataloger({ ...options, now: "2027-01-05T09:00:00Z" });
      const catalog = openCatalog(options);
      const stored = (await catalog.context.store.read()).blockers.map((blocker) => blocker.read());
      const files = () => stored.map(({ path }) => [statSync(path).ino, readFileSync(path, "utf8")]);
      const before = files();

      const again = await runCataloger({ ...options, now: "2027-01-05T10:00:00Z" });
      expect(again.changes).toEqual([]);
      expect(files()).toEqual(before);
      for (const { id, depended_on_by, depended_on_by_count } of stored) {
        const dependents = stored.filter((other) => other.id !== id && other.depends_on_blockers.includes(id));
        expect(depended_on_by).toEqual(dependents.map((other) => other.id).sort());
        expect(depended_on_by_count).toBe(dependents.length);
      }
    }),
    { numRuns: 40 },
  );
});
