import fc from "fast-check";
import { expect, test } from "vitest";
import { project } from "./project.ts";

const TITLE = "The cache may grow too large";
const note = (title, detail = "Someone should look.") => `# Blockers\n\n## ${title}\n\n${detail}\n`;
const inBoth = (top = "", docs = "") => ({ "BLOCKERS.md": top, "docs/BLOCKERS.md": docs });
const beads = (status) => ({ ".beads/issues.jsonl": JSON.stringify({ id: "bd-1", title: "Tidy up", status }) });

async function found(tree) {
  const shop = project(tree);
  await shop.scan();
  const [{ id }] = await shop.all();
  return { shop, id };
}

test("a dismissed find never returns, whatever becomes of its entry", async () => {
  const state = fc.constantFrom(
    inBoth(),
    inBoth(note(TITLE)),
    inBoth(note(TITLE, "Needs: an API key from finance.")),
    inBoth(note(`${TITLE} (resolved)`)),
    inBoth("", note(TITLE, "Now told otherwise.")),
    inBoth(note(TITLE), note(TITLE, "Said twice.")),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(state, fc.constantFrom(1, 5)), { minLength: 3, maxLength: 5 }),
      async (steps) => {
        const { shop, id } = await found(inBoth(note(TITLE)));
        await shop.catalog.dismiss(id);
        for (const [files, times] of steps)
          expect((await shop.scan(files, times)).totals).toMatchObject({ superseded: 1, total: 1 });
      },
    ),
    { numRuns: 10 },
  );
});

test("a dismissal follows a title that grows, and hides no other entry", async () => {
  const { shop, id } = await found(inBoth(note(TITLE)));
  await shop.catalog.dismiss(id);
  await shop.scan(inBoth(), 5);
  expect(await shop.scan(inBoth(note(`${TITLE} in spring`)))).toMatchObject({ new: 0 });
  expect(await shop.scan(inBoth(note("The queue may grow too large")))).toMatchObject({ new: 1 });
});

test("a dismissed tracker item stays away after it was closed and blocked again", async () => {
  const { shop, id } = await found(beads("blocked"));
  await shop.catalog.dismiss(id);
  await shop.scan(beads("closed"));
  expect((await shop.scan(beads("blocked"))).totals).toMatchObject({ superseded: 1, total: 1 });
});

test("a corrected category stays, also after the source has agreed with it for a while", async () => {
  const { shop, id } = await found(inBoth(note("Shipping labels", "Waiting for the API key.")));
  await shop.catalog.categorize(id, "payment");
  for (const detail of ["Pay the unpaid invoice.", "Waiting for the API key again."]) {
    await shop.scan(inBoth(note("Shipping labels", detail)));
    expect(await shop.all()).toMatchObject([{ category: "Payment/billing needed", user_action_required: detail }]);
  }
});

test("a correction does not double an entry that two notes have, and passes to one that comes back", async () => {
  const entry = note("Labels", "Waiting for the API key.");
  const { shop, id } = await found(inBoth(entry, entry));
  await shop.catalog.categorize(id, "tool");
  expect((await shop.scan()).totals.total).toBe(1);

  await shop.catalog.resolve(id, { proof: "Installed" });
  await shop.scan(inBoth(), 4);
  expect(await shop.scan(inBoth(entry))).toMatchObject({ new: 1 });
  expect((await shop.catalog.next()).blocker?.category).toBe("Runtime/tool capability needed");
});
