import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mayHoldBlockers, readNote } from "../../src/notes/index.ts";

const read = (text: string) => readNote("BLOCKERS.md", text);

const FULL = `# Blockers

## B-3: Stripe API key missing (open)
- **Severity:** high
- **Why:** The old key was revoked. We are waiting on billing-api to ship key rotation.
- **Needs:** Create a key at https://dashboard.example.com/keys.
- **Recommended:** A restricted key
- **Blocks:**
  - Checkout
  - Refunds
`;

test("reads an entry's fields", () => {
  expect(read(FULL).findings).toEqual([
    {
      kind: "note",
      file: "BLOCKERS.md",
      line: 3,
      id: null,
      key: "stripe api key missing",
      title: "Stripe API key missing",
      action: "Create a key at https://dashboard.example.com/keys.",
      because: "The old key was revoked. We are waiting on billing-api to ship key rotation.",
      recommended: "A restricted key",
      where: "https://dashboard.example.com/keys",
      unblocks: ["Checkout", "Refunds"],
      category: "Credential/API key needed",
      priority: 2,
      tags: ["stripe", "billing"],
      hints: ["Waiting on billing-api to ship key rotation"],
      waitsOn: [],
    },
  ]);
});

test.each([
  ["## Dry pump\nIt hums. The warden has to open the valve.", "The warden has to open the valve."],
  ["## Dry pump\nIt hums. It rattles.", "It hums."],
  ["- **Dry pump** — open the valve", "open the valve"],
  ["- Dry pump", "Dry pump"],
])("the action of %j", (text, action) => {
  expect(read(text).findings[0]?.action).toBe(action);
});

test.each([
  ["- The seed lists are missing. Action: Upload them.", "Upload them", null],
  ["## Dry pump\nIt hums. It rattles.", "It hums.", "It rattles."],
  ["## Dry pump\n**Why:** The well is low.", "The well is low.", null],
  ["## Dry pump\n**Owner:** whoever has the key to the shed, which may be Bo or the warden", "Dry pump", null],
  ["## Dry pump\nIt hums.\n\n**Owner:** Bo, who must ask the warden", "Bo, who must ask the warden", "It hums."],
  ["## Dry pump\n### To unblock\nOne of:\n- prime it; or\n- replace it;", "One of: prime it; or replace it", null],
])("the action and reason of %j", (text, action, because) => {
  expect(read(text).findings[0]).toMatchObject({ action, because });
});

test("an entry that names no need takes its heading's", () => {
  const { findings } = read("# Blockers\n## Waiting on other teams\n- [ ] Facets\n- [ ] The API key");
  expect(findings.map(({ category }) => category)).toEqual([
    "External project/team dependency",
    "Credential/API key needed",
  ]);
});

test("list items lose their closing marks", () => {
  expect(read("## Dry pump\nBlocks:\n- the beds ;\n- the pond.").findings[0]?.unblocks).toEqual([
    "the beds",
    "the pond",
  ]);
});

test.each([
  ["CRLF", FULL.replaceAll("\n", "\r\n")],
  ["colour codes", FULL.replace("Stripe", "\x1b[1;31mStripe\x1b[0m")],
  ["a BOM", `\ufeff${FULL}`],
  ["trailing spaces", FULL.replaceAll("\n", "  \n")],
  ["no-break spaces", FULL.replaceAll(" ", "\u00a0")],
])("%s changes nothing", (_, text) => {
  expect(read(text)).toEqual(read(FULL));
});

test("lines count front matter and comments", () => {
  expect(read("---\nowner: Bo\n---\n<!--\nhint\n-->\n# Blockers\n- Dry pump").findings[0]?.line).toBe(8);
});

test("secrets and control characters reach no field", () => {
  const token = `ghp_${"a1".repeat(15)}`;
  const reading = JSON.stringify(read(`- Token ${token} expired &#27;\x1b[2J\n- ~~Old ${token.replace("_", "\\_")}~~`));
  expect(reading).toContain("Token [redacted] expired");
  expect(reading).not.toMatch(/a1a1|\\u001b/);
});

test("long text is cut", () => {
  const [finding] = read(`- ${"word ".repeat(300)}\n  - Needs: ${"more ".repeat(300)}`).findings;
  expect(finding?.title).toHaveLength(200);
  expect(finding?.action).toHaveLength(500);
});

describe("keys", () => {
  test.each([
    ["## B-3: Dry pump\nIt hums.", "## B-2: Dry pump (open)\nIt rattles."],
    ["## Dry pump — BLOCKED (needs a valve)", "## Dry pump — waiting on the warden"],
    ["1. **Dry pump** — it hums", "4. 🔴 **Dry pump** — it rattles now"],
    ["- [Phase 2]: Dry pump. It hums.", "- [Phase 3]: dry pump. It rattles."],
    ["| Task | Blocker |\n|-|-|\n| Dry pump | silt |", "| Task | Blocker |\n|-|-|\n| Dry pump | ice |"],
  ])("%j keeps its key as %j", (before, after) => {
    expect([before, after].map((text) => read(text).findings[0]?.key)).toEqual(["dry pump", "dry pump"]);
  });

  test.each([
    "- ~~Dry pump~~ primed by Bo",
    "- ~~**Dry pump** — it hums~~",
    "- [x] Dry pump",
    "- ✅ Dry pump",
    "- Dry pump (fixed in May)",
    "- [RESOLVED] Dry pump",
    "## Resolved\n- Dry pump",
    "## 2. Dry pump — ✅ RESOLVED 2031-05-01",
    "## B-1: Dry pump\nStatus: closed",
    "| Blocker | Status |\n|-|-|\n| Dry pump | Done |",
  ])("%j is settled under the same key", (text) => {
    expect(read(text)).toMatchObject({ findings: [], settled: [{ key: "dry pump" }] });
  });

  test("a task that leaves a Blocked section for Done is settled", () => {
    expect(readNote("TODO.md", "## Blocked\n## Done\n- Dry pump").settled).toMatchObject([{ key: "dry pump" }]);
  });

  test("entries that share a lead stay apart", () => {
    const keys = read("- **Back end:** no key\n- **Back end:** no disk").findings.map(({ key }) => key);
    expect(keys).toEqual(["back end no key", "back end no disk"]);
  });

  test("an entry that came back is open", () => {
    expect(read("## Resolved\n- Dry pump\n## Open\n- Dry pump")).toMatchObject({
      findings: [{ line: 4 }],
      settled: [],
    });
  });
});

describe("any text", () => {
  const pieces = [
    "# ",
    "## ",
    "- ",
    "  - ",
    "\n",
    "\n\n",
    "Blockers",
    "BLOCKED",
    "Status: ",
    "Resolved",
    "B-1",
    "pump",
    "missing",
  ];
  const marks = ["**", "~~", "| a | b |\n|-|-|\n", "|", "[x] ", ": ", " — ", " ", "Waiting on", "<!--", "-->", "---\n"];
  const notes = fc
    .array(fc.constantFrom(...pieces, ...marks), { maxLength: 40, size: "max" })
    .map((parts) => parts.join(""));

  test("gives unique keys, and nothing open where the cheap test says no", () => {
    fc.assert(
      fc.property(fc.constantFrom("BLOCKERS.md", "STATUS.md"), notes, (file, text) => {
        const { findings, settled } = readNote(file, text);
        const keys = [...findings, ...settled].map(({ key }) => key);
        expect(new Set(keys).size).toBe(keys.length);
        expect(findings.every(({ title, action }) => title && action)).toBe(true);
        expect(mayHoldBlockers(file, text) || findings.length === 0).toBe(true);
      }),
    );
  });

  test("may be nested without end", () => {
    expect(read(`- Dry pump\n\n${"> - ".repeat(20_000)}x`).findings[0]?.title).toBe("Dry pump");
  });

  test("is refused when its tables would fill the memory", () => {
    expect(() => read("|a|b|\n|-|-|\n".repeat(150_000))).toThrow("more than a million");
  });
});
