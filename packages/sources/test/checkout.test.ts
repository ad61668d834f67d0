import { cpSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { commitAll, git, tempFolder, writeTree } from "@blocker/testing";
import { describe, expect, test } from "vitest";
import { readCheckout } from "../src/index.ts";

/** A repository at `main`, and a way to name its siblings. */
function repository() {
  const top = tempFolder({ "main/api/a.md": "", "main/web/a.md": "" });
  const at = (path: string) => join(top, path);
  commitAll(at("main"));
  return { top, at, main: at("main") };
}

const areOneProject = (a: string, b: string) =>
  readCheckout(a)?.identity.some((name) => readCheckout(b)?.identity.includes(name));

test("outside git there is no checkout", () => {
  const folder = tempFolder({ "fake/.git/notes": "" });
  expect(["", "fake", "gone"].map((name) => readCheckout(join(folder, name)))).toEqual([null, null, null]);
});

test("the branch, or the commit when detached", () => {
  const { main } = repository();
  git(main, "switch", "--create", "fix/login");
  expect(readCheckout(main)).toMatchObject({ branch: "fix/login", main, worktrees: [] });
  git(main, "switch", "--detach");
  expect(readCheckout(main)?.branch).toBe(git(main, "rev-parse", "HEAD").trim());
});

describe("worktrees", () => {
  test("each knows the main one and the others, by the same subfolder", () => {
    const { at, main } = repository();
    git(main, "worktree", "add", "../one");
    git(main, "worktree", "add", "nested/two");
    symlinkSync("one", at("alias"));
    expect(readCheckout(main)?.worktrees).toEqual([at("one"), at("main/nested/two")]);
    expect(readCheckout(at("alias/api"))).toMatchObject({
      branch: "one",
      main: at("main/api"),
      worktrees: [at("main/nested/two/api")],
    });
    expect(areOneProject(at("one/api"), at("main/api"))).toBe(true);
    expect(areOneProject(at("one/api"), at("main/web"))).toBe(false);
  });

  test("a deleted, replaced or copied one is not listed", () => {
    const { top, at, main } = repository();
    for (const name of ["deleted", "replaced"]) git(main, "worktree", "add", `../${name}`);
    cpSync(at("deleted"), at("copy"), { recursive: true });
    for (const name of ["deleted", "replaced"]) rmSync(at(name), { recursive: true });
    git(top, "init", "replaced");
    expect(readCheckout(main)?.worktrees).toEqual([]);
    expect(readCheckout(at("copy"))?.main).toBe(at("copy"));
  });

  test("a damaged one hides no other", () => {
    const { at, main } = repository();
    for (const name of ["bad", "good"]) git(main, "worktree", "add", `../${name}`);
    rmSync(at("bad/.git"));
    symlinkSync(".git", at("bad/.git"));
    expect(readCheckout(main)?.worktrees).toEqual([at("good")]);
  });

  test("those of a bare repository are each their own main", () => {
    const { top, at } = repository();
    git(top, "clone", "--bare", "main", "hub/.git");
    for (const name of ["one", "two"]) git(at("hub/.git"), "worktree", "add", at(name));
    expect(readCheckout(at("one"))).toMatchObject({ main: at("one"), worktrees: [at("two")] });
  });

  test("a submodule is a project of its own, and the main one of its worktrees", () => {
    const { top, at, main } = repository();
    writeTree(top, { "lib/a.md": "" });
    commitAll(at("lib"));
    git(main, "-c", "protocol.file.allow=always", "submodule", "add", at("lib"));
    git(at("main/lib"), "worktree", "add", at("tree"));
    expect(readCheckout(at("tree"))?.main).toBe(at("main/lib"));
    expect(areOneProject(at("main/lib"), main)).toBe(false);
  });
});

describe("clones", () => {
  test.each([
    ["git@example.com:Acme/shop.git", true],
    ["ssh://git@example.com:2222/acme/shop/", true],
    ["https://ada:hunter2@example.com/acme/shop.git", true],
    ["https://example.com/acme/shop-admin", false],
    ["https://example.org/acme/shop", false],
  ])("with origin %s: %s", (url, expected) => {
    const [a, b] = [repository().main, repository().main];
    git(a, "remote", "add", "origin", "https://example.com/acme/shop");
    git(b, "remote", "add", "upstream", "https://example.com/acme/shop");
    git(b, "remote", "add", "origin", url);
    expect(areOneProject(a, b)).toBe(expected);
    expect(areOneProject(join(a, "api"), join(b, "web"))).toBe(false);
    expect(readCheckout(b)?.identity.join()).not.toMatch(/ada:|hunter2/);
  });

  test("local clones belong together, through other clones and a bare repository", () => {
    const { top, at, main } = repository();
    git(top, "clone", "--bare", "main", "hub.git");
    git(top, "clone", pathToFileURL(at("hub.git")).href, "second");
    git(top, "clone", "second", "third");
    expect(areOneProject(at("third/api"), at("main/api"))).toBe(true);
    git(main, "remote", "add", "origin", "../third");
    expect(areOneProject(main, at("second"))).toBe(true);
    expect(areOneProject(main, repository().main)).toBe(false);
  });
});
