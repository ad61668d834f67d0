import { execFileSync } from "node:child_process";
import { symlinkSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { MAX_MARKDOWN_BYTES } from "@blocker/schema";
import { tempFolder } from "@blocker/testing";
import { describe, expect, test } from "vitest";
import { readSources } from "../src/index.ts";
import { filesOf, NOTE, problemsOf } from "./helpers.ts";

const notesIn = (...folders: string[]) => Object.fromEntries(folders.map((folder) => [`${folder}/BLOCKERS.md`, NOTE]));
const foldersRead = async (root: string, options = {}) =>
  filesOf(await readSources(root, options)).map((file) => file.replace("/BLOCKERS.md", ""));

describe("which notes are read", () => {
  test("hidden folders, but not dependencies, output, templates, archives or our own files", async () => {
    const skipped = [
      "node_modules/a",
      "web/dist",
      "Templates",
      "test/__fixtures__",
      ".planning/archive",
      ".claude/skills/x",
    ];
    const own = ["blockers", "unblocks", "reports", "status"].map((name) => `.dev/ai/${name}`);
    const root = tempFolder(notesIn(".claude", ".dev/ai/handoffs", "docs", ...skipped, ...own));
    expect(await foldersRead(root)).toEqual([".claude", ".dev/ai/handoffs", "docs"]);
  });

  test("not nested repositories, worktrees or other projects", async () => {
    const root = tempFolder({ ...notesIn("clone", "tree", "other", "ours"), "clone/.git/HEAD": "", "tree/.git": "" });
    expect(await foldersRead(root, { skip: [join(root, "other"), root] })).toEqual(["ours"]);
  });

  test("git-ignored folders are pruned, unless they are where people keep notes", async () => {
    const root = tempFolder({
      ".gitignore": "BLOCKERS.md\r\ngen*/\r\n!genuine/\r\n.planning/\r\n.claude/*\r\nnotes\r\n",
      "web/.gitignore": "/tmp\n!generated/\n",
      ...notesIn("generated", "genuine", ".planning/phase-1", ".claude/context/x", "notes/may", "docs/generated"),
      ...notesIn("web/tmp", "web/generated", "tmp"),
    });
    expect(await foldersRead(root)).toEqual([
      ".claude/context/x",
      ".planning/phase-1",
      "genuine",
      "notes/may",
      "tmp",
      "web/generated",
    ]);
  });

  test("a .gitignore pattern that would take ages to match prunes nothing", async () => {
    const folder = "a".repeat(200);
    const root = tempFolder({ ".gitignore": `${"*a".repeat(20)}b\n`, ...notesIn(folder) });
    expect(await foldersRead(root)).toEqual([folder]);
  });

  test("include brings back only what it matches, and exclude wins", async () => {
    const root = tempFolder(notesIn("archive/a", "archive/b", "vendor/ours", "vendor/theirs", "docs/old", "docs"));
    const options = { include: ["./archive/**", "vendor/ours/"], exclude: ["archive/b", "**/old/*.md"] };
    expect(await foldersRead(root, options)).toEqual(["archive/a", "docs", "vendor/ours"]);
  });

  test("a wildcard reaches neither dependencies nor our own files", async () => {
    const root = tempFolder(notesIn("node_modules/a", ".dev/ai/blockers", "build"));
    expect(await foldersRead(root, { include: ["**/BLOCKERS.md"] })).toEqual(["build"]);
  });

  test("another extension is read when a glob names it", async () => {
    const root = tempFolder({ "todo.txt": NOTE, "docs/a.rst": NOTE });
    expect(filesOf(await readSources(root, { include: ["*.txt", "docs"] }))).toEqual(["todo.txt"]);
  });
});

describe("links", () => {
  test("a linked note counts once, and a root is the same through a link", async () => {
    const root = tempFolder(notesIn("docs"));
    symlinkSync("docs/BLOCKERS.md", join(root, "AGENTS.md"));
    symlinkSync("docs", join(root, "manual"));
    const alias = join(tempFolder(), "alias");
    symlinkSync(root, alias);
    const reading = await readSources(root);
    expect([filesOf(reading), reading.problems]).toEqual([["docs/BLOCKERS.md"], []]);
    expect(await readSources(alias)).toEqual(reading);
  });

  test("a link's name is kept when only it speaks of blockers", async () => {
    const root = tempFolder({ "open.md": NOTE });
    symlinkSync("open.md", join(root, "BLOCKERS.md"));
    expect(filesOf(await readSources(root))).toEqual(["BLOCKERS.md"]);
  });

  test("a link to our own index is not read back", async () => {
    const root = tempFolder({ ".dev/ai/blockers/INDEX.md": NOTE });
    symlinkSync(".dev/ai/blockers/INDEX.md", join(root, "BLOCKERS.md"));
    expect(filesOf(await readSources(root))).toEqual([]);
  });

  test("dangling, looping and escaping links are named, except in skipped places", async () => {
    const outside = tempFolder({ "BLOCKERS.md": NOTE });
    const root = tempFolder({ ...notesIn("docs"), "node_modules/a": "", ".gitignore": "result\n" });
    const links = { gone: "nowhere", "self.md": "self.md", "docs/up": "..", "far.md": join(outside, "BLOCKERS.md") };
    const quiet = { "node_modules/gone": "nowhere", result: "nowhere", ".#a.md": "nowhere", data: outside };
    for (const [link, target] of Object.entries({ ...links, ...quiet })) symlinkSync(target, join(root, link));
    const reading = await readSources(root);
    expect(filesOf(reading)).toEqual(["docs/BLOCKERS.md"]);
    expect(reading.unreadable).toEqual(["docs/up", "far.md", "gone", "self.md"]);
    expect(problemsOf(root, reading).map((text) => /loops|outside|dangles/.exec(text)?.[0])).toEqual([
      "loops",
      "outside",
      "dangles",
      "loops",
    ]);
  });
});

describe("files that cannot be read", () => {
  test("each is named with its cause and hides nothing else", async () => {
    const root = tempFolder({
      "BLOCKERS.md": NOTE,
      "big.md": "",
      "merge.md": "# Blockers\r\n<<<<<<< HEAD\r\n- a\r\n=======\r\n- b\r\n>>>>>>> main\r\n",
      "wide.md": Buffer.from(NOTE, "utf16le"),
    });
    truncateSync(join(root, "big.md"), MAX_MARKDOWN_BYTES + 1);
    execFileSync("mkfifo", [join(root, "pipe.md")]);
    const reading = await readSources(root);
    expect(filesOf(reading)).toEqual(["BLOCKERS.md"]);
    expect(reading.unreadable).toEqual(["big.md", "merge.md", "pipe.md", "wide.md"]);
    expect(problemsOf(root, reading)).toEqual([
      expect.stringContaining("limit of 2 MB"),
      expect.stringContaining("Line 2: an unresolved merge conflict"),
      expect.stringContaining("not a regular file"),
      expect.stringContaining("NUL bytes"),
    ]);
  });

  test("conflict markers shown in a code fence are no conflict", async () => {
    const root = tempFolder({ "git.md": "```\n<<<<<<< HEAD\n=======\n>>>>>>> main\n```\n" });
    expect((await readSources(root)).problems).toEqual([]);
  });

  test("a missing root is unreadable, not empty", async () => {
    const reading = await readSources(join(tempFolder(), "gone"));
    expect([reading.unreadable, reading.problems.length]).toEqual([["."], 1]);
  });
});
