import { oneLine } from "@blocker/schema";
import { sampleBlocker } from "@blocker/testing";
import fc from "fast-check";
import { toString as plainText } from "mdast-util-to-string";
import { describe, expect, it } from "vitest";
import {
  askOf,
  buildStatus,
  renderMasterIndex,
  renderProjectIndex,
  renderRunReport,
  renderStatus,
} from "../src/index.ts";
import { code, link, text, textBullet } from "../src/markdown.ts";
import { NOW, portfolioOf, runOf, viewOf } from "./portfolio.ts";
import { bodyOf, frontMatterOf, nodesOf } from "./reading.ts";

const PIECES = [
  ..."\\`*_~[]()<>&#|!:-+=.\"'%?^ \n\r\t\x1b\x85\u2028a1é",
  "ab",
  "**",
  "&lt;",
  "<b>",
  "[ab]",
  "](x)",
  "[x] ",
];
const markup = fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 12 }).filter((value) => oneLine(value) !== "");
const OFTEN = { numRuns: 1000 };

function everyView(words: string) {
  const blocker = (id: string) =>
    sampleBlocker({
      id,
      project: words,
      path: `/code/${id}.md`,
      title: words,
      user_action_required: `Do ${words}`,
      recommended_choice: words,
      where_to_act: words,
      unblocks: [words],
      external_dirs: [`/${words}`],
    });
  const blockers = [
    { ...blocker("a"), workstream: words },
    { ...blocker("b"), status: "claimed" as const, claimed_by: words, depends_on_blockers: ["a"] },
    { ...blocker("c"), status: "unresolvable" as const, unresolvable_reason: `requires_user_input: Give ${words}` },
  ];
  const portfolio = portfolioOf(blockers, { problems: [{ path: `/${words}`, message: words }] });
  const unresolved = [
    { source: "a", hint: words, fromMap: false, candidates: [{ id: "b", project: words, score: 1 }] },
  ];
  const run = runOf({ notes: [words], linker: { ...runOf().linker, hints: 1, unresolved } });
  return [
    renderProjectIndex(viewOf(words, blockers), NOW),
    renderMasterIndex(portfolio),
    renderStatus(buildStatus(portfolio)),
    renderRunReport(run, portfolio),
  ];
}

describe("a user's text", () => {
  it.each([
    "Set STRIPE_API_KEY in ~/.config/app.env (see docs/setup.md)",
    "Is 2 * 3 < 7? Ask R&D about #42 -> it's 100% urgent!",
    "[Phase 3] token: [redacted] in C:\\Users\\me",
    "Open https://example.com/a_b?x=1&y=2#top",
    "等待 SSO, größer",
  ])("is written as typed when it is ordinary: %s", (ordinary) => {
    expect(text(ordinary)).toBe(ordinary);
  });

  it("reads back the same in a line, a heading and a bullet of its own", () => {
    fc.assert(
      fc.property(markup, (value) => {
        const shown = (markdown: string) => plainText(nodesOf(markdown)[0]);
        expect(shown(`x ${text(value)} — ${text(value)}`)).toBe(`x ${oneLine(value)} — ${oneLine(value)}`);
        expect(shown(`# x ${text(value)}`)).toBe(`x ${oneLine(value)}`);
        expect(shown(textBullet(value))).toBe(oneLine(value));
        expect(shown(code(`x ${oneLine(value)}`))).toBe(`x ${oneLine(value)}`);
      }),
      OFTEN,
    );
  });

  it("never changes the structure of a view", () => {
    const structure = (words: string) => everyView(words).map((view) => nodesOf(bodyOf(view)).map(({ type }) => type));
    const expected = structure("plain");
    fc.assert(
      fc.property(markup, (words) => {
        expect(structure(words)).toEqual(expected);
      }),
    );
  });

  it("opens no tag and labels no link after a bare address", () => {
    for (const view of everyView("https://example.com/<img src=x> www.example.com/[pay here](https://example.net)")) {
      const nodes = nodesOf(bodyOf(view));
      expect(nodes.map(({ type }) => type)).not.toContain("html");
      expect(nodes.filter(({ url }) => url?.includes("example.net")).map((node) => plainText(node))).not.toContain(
        "pay here",
      );
    }
  });

  it("loses its secrets before it is cut", () => {
    const secret = `ghp_${"a1".repeat(18)}`;
    const blockers = [
      sampleBlocker({ id: "a", title: `Rotate ${secret}`, user_action_required: `${"x ".repeat(32)}${secret}` }),
      sampleBlocker({ id: "b", depends_on_blockers: ["a"], where_to_act: secret, unblocks: [secret] }),
    ];
    const portfolio = portfolioOf(blockers);
    const views = [
      renderProjectIndex(viewOf("app", blockers), NOW),
      renderMasterIndex(portfolio),
      buildStatus(portfolio),
    ];
    expect(JSON.stringify(views)).not.toContain("ghp_");
  });
});

describe("a path", () => {
  it("links to itself whatever it holds", () => {
    fc.assert(
      fc.property(markup, markup, (label, name) => {
        const links = nodesOf(link(label, `/code/${name}`)).filter(({ type }) => type === "link");
        expect(links.map((node) => [plainText(node), decodeURIComponent(node.url ?? "")])).toEqual([
          [oneLine(label), `/code/${name}`],
        ]);
      }),
      OFTEN,
    );
  });

  it("keeps its spaces and brackets", () => {
    expect(link("INDEX", "/my code/[old] (2)/INDEX.md")).toBe("[INDEX](</my code/[old] (2)/INDEX.md>)");
  });
});

it("writes front matter that YAML 1.1 and 1.2 read back", () => {
  const lookalikes = fc.constantFrom(
    "no",
    "Null",
    "y",
    "123",
    "1e3",
    "2027-01-01",
    ".inf",
    "~",
    "",
    "a: b",
    "a\n---\nb",
  );
  fc.assert(
    fc.property(fc.oneof(markup, lookalikes, fc.string({ unit: "binary" })), (name) => {
      const index = renderProjectIndex(viewOf(name), NOW);
      const expected = { project: name, project_path: `/code/${name}`, last_scanned_at: "2027-01-03T00:00:00Z" };
      expect(frontMatterOf(index, "1.1")).toMatchObject(expected);
      expect(frontMatterOf(index, "1.2")).toMatchObject(expected);
    }),
    { numRuns: 300 },
  );
});

describe("askOf", () => {
  const blocker = sampleBlocker({
    id: "a",
    status: "unresolvable",
    unresolvable_reason: "requires_user_input: Put the key\nin .env",
    user_action_required: "Action",
    owner_action_summary: "Summary",
    title: "Title",
  });

  it("prefers an escalation's detail, then the action, the summary and the title", () => {
    const bare = { ...blocker, unresolvable_reason: "requires_user_input" };
    expect(askOf(blocker)).toBe("Put the key in .env");
    expect(askOf(bare)).toBe("Action");
    expect(askOf({ ...bare, user_action_required: " " })).toBe("Summary");
    expect(askOf({ ...bare, user_action_required: "", owner_action_summary: null })).toBe("Title");
  });

  it("keeps a reason that has no code whole", () => {
    expect(askOf({ ...blocker, unresolvable_reason: "see https://example.com" })).toBe("see https://example.com");
  });

  it("ignores the reason of a blocker that is no longer escalated", () => {
    expect(askOf({ ...blocker, status: "idle" })).toBe("Action");
  });
});
