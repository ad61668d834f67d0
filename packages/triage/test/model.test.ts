import { expect, test } from "vitest";
import { anchorFinds, anchorRejections, modelEntries, readNote, siftFindings } from "../src/index.ts";

const NOTE =
  "# Mill\n\n- **Sluice:** the council sits\n  on our papers since May\n\n| Belt | torn |\n水门的批文还没有下来\n";
const claim = (quote, title = "Sluice papers") => ({
  quote,
  title,
  action: null,
  category: "Unknown blocker" as const,
});
const anchor = (text, claims, earlier = []) => anchorFinds(claims, { text, shown: text }, earlier);

test.each([
  ["- **Sluice:** the council sits", 3],
  ["Sluice: the council sits", 3],
  ["the council sits on our papers", 3],
  ["on our papers since May", 4],
  ["| Belt | torn |", 6],
  ["水门的批文还没有下来", 7],
  ["the council sleeps on our papers", undefined],
  ["ouncil sits on our pap", undefined],
  ["the", undefined],
  ["- **", undefined],
])("the quote %j is at line %s", (quote, line) => {
  const { finds, dropped } = anchor(NOTE, [claim(quote)]);
  expect([finds[0]?.line, dropped.length]).toEqual([line, line ? 0 : 1]);
});

test("a find keeps its key when either its line or its title stays", () => {
  const { finds } = anchor(NOTE, [claim("Sluice: the council sits")]);
  const retitled = anchor(NOTE, [claim("the council sits on our papers", "Council")], finds);
  const reworded = anchor("No word from town hall", [claim("No word from town hall")], finds);
  expect([retitled.finds[0].key, reworded.finds[0].key]).toEqual([finds[0].key, finds[0].key]);
});

test.each([
  ["Notes\n\n3. The council sits on it", 1, 0],
  ["- ~~The council sits on it~~", 0, 1],
  ["# Blockers\n## Resolved\n- The council sits on it", 0, 1],
  ["# Blockers\n## No permit yet\n\nThe council sits on it", 0, 0],
  ["The council no longer sits on it", 0, 0],
])("in %j a kept find is %i open and %i settled", (text, open, closed) => {
  const { finds } = anchor("The council sits on it", [claim("The council sits on it")]);
  const rules = readNote(text.startsWith("#") ? "BLOCKERS.md" : "diary.md", text);
  const { findings, settled } = modelEntries("note.md", text, finds, rules);
  expect([findings.length, settled.length]).toEqual([open, closed]);
});

test("a find confirms an entry that the rules doubted, under the rules' key", () => {
  const text = `# Blockers\n## Our process in short\n${"We met and talked it over. ".repeat(8)}`;
  const rules = readNote("BLOCKERS.md", text);
  const { finds } = anchor(text, [claim("We met and talked it over", "No date for the meeting")]);
  expect(rules.findings).toEqual([]);
  expect(modelEntries("BLOCKERS.md", text, finds, rules).findings).toMatchObject([
    { key: "our process in short", byModel: true },
  ]);
});

test("several finds under one doubted heading stay several", () => {
  const text = `# Blockers\n## Our process in short\nWe met at the mill.\n\nWe met at the weir.\n\n${"We talked it over. ".repeat(8)}`;
  const { finds } = anchor(text, [claim("We met at the mill", "Dry pond"), claim("We met at the weir", "Torn net")]);
  const { findings } = modelEntries("BLOCKERS.md", text, finds, readNote("BLOCKERS.md", text));
  expect(findings.map(({ title }) => title)).toEqual(["Dry pond", "Torn net"]);
});

test("only a number that was shown rejects a finding", () => {
  const { findings } = readNote("BLOCKERS.md", "# Blockers\n- No grain\n- No belt");
  const claimed = [0, 1.5, 2, 2, 3, -1].map((number) => ({ number, reason: `over\n${number}` }));
  const rejections = anchorRejections(claimed, findings, []);
  expect(siftFindings(findings, rejections)).toMatchObject({
    standing: [{ title: "No grain" }],
    rejected: [{ title: "No belt", rejection: "over 2" }],
  });
  expect(JSON.stringify(rejections)).not.toContain("belt");
});
