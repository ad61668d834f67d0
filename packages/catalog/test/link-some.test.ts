import { linkBlockers } from "@blocker/linker";
import { blockerFile, idOf, tempFolder } from "@blocker/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { openCatalog, profilesOf, readView } from "../src/index.ts";
import { linkSome } from "../src/link-some.ts";

const word = fc.constantFrom("auth", "shop", "login", "SSO", "keys", "approval", "café", "the", "dns-zone");
const phrase = fc.array(word, { maxLength: 4 }).map((words) => words.join(" "));
const written = fc.record({
  project: fc.constantFrom("auth", "shop"),
  status: fc.constantFrom("idle", "idle", "idle", "resolved", "superseded"),
  dismissed: fc.boolean(),
  category: fc.constantFrom("Approval needed", "Account/login needed"),
  tags: fc.array(word, { maxLength: 2 }),
  user_action_required: phrase,
  dependency_hints: fc.array(phrase, { maxLength: 2 }),
  depends_on_blockers: fc.array(
    fc.nat(7).map((number) => idOf(`b${number}`)),
    { maxLength: 1 },
  ),
});
const aliases = [{ project: "auth", aliases: ["login"] }];

test("leaving blockers undecoded changes no link, candidate or reason", async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(written, { minLength: 3, maxLength: 8 }), async (list) => {
      const files = list.map(({ project, ...fields }, number) => blockerFile(project, `b${number}`, fields));
      const root = tempFolder(Object.assign({ "auth/x": "", "shop/x": "" }, ...files));
      const catalog = openCatalog({ home: "home", cwd: root, env: {}, watch: false });
      await catalog.addProjects(["auth", "shop"]);
      const profiles = profilesOf(catalog.context.store, await readView(catalog.context));
      const all = profiles.map((profile) => profile.read());
      for (const source of all) {
        expect(linkSome([source], profiles, aliases)).toEqual(
          linkBlockers(all, { aliases, only: new Set([source.id]) }),
        );
      }
    }),
    { numRuns: 60 },
  );
});
