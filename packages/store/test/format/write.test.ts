import { parseFrontMatter, readLabels } from "@blocker/markdown";
import { blankBlocker, oneLine } from "@blocker/schema";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formatBlockerFile, readResolutionLog } from "../../src/format/index.ts";
import { blockerWith, lines, NOW, parse, someFields, TOKEN } from "./samples.ts";

test("writes every standard field in order, then the extra ones that are set", () => {
  const blocker = { source_key: "note:a", missed_scans: undefined, ...blockerWith({ unblocks: ["Launch", "Mail"] }) };
  const { data, body } = parseFrontMatter(formatBlockerFile(blocker, ["Found", "Linked"], NOW));
  expect(Object.keys(data)).toEqual([...Object.keys(blankBlocker()).slice(0, -4), "source_key"]);
  expect(body).toMatch(/^\n# Blocker: Renew the domain\n\n\*\*Category:\*\* Unknown blocker\n/);
  expect(body).toContain("\n**Unblocks:** Launch; Mail\n");
  expect(body).toMatch(/\n## Resolution log\n\n- 2027-01-06T10:00:00Z — Found\n- 2027-01-06T10:00:00Z — Linked\n$/);
});

test.each(["a: b", "$15,000 $&", "x | y", "# x #", "<b>", "需要密钥", "long ".repeat(60).trim(), "a  b", "Blocker: x"])(
  "keeps the title %j",
  (title) => {
    expect(parse(formatBlockerFile(blockerWith({ title }), [], NOW)).title).toBe(title);
  },
);

test("turns a line break in a title into a space", () => {
  expect(parse(formatBlockerFile(blockerWith({ title: "a\r\nb" }), [], NOW)).title).toBe("a b");
});

test("writes no secret", () => {
  const blocker = blockerWith({ title: TOKEN, user_action_required: TOKEN, unblocks: [TOKEN] });
  expect(formatBlockerFile(blocker, [TOKEN], NOW)).not.toContain(TOKEN);
});

test("reads back what it wrote, and no value forges a label or a log line", () => {
  fc.assert(
    fc.property(someFields, fc.array(lines, { maxLength: 2 }), (fields, log) => {
      const text = formatBlockerFile(blockerWith(fields), log, NOW);
      expect(parse(text)).toEqual(blockerWith(fields));
      expect(readLabels(parseFrontMatter(text).body).size).toBe(9);
      expect(readResolutionLog(text)).toEqual(log.map((event) => `2027-01-06T10:00:00Z — ${oneLine(event)}`));
    }),
    { numRuns: 500 },
  );
});
