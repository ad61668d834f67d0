import { DAY_MS } from "@blocker/schema";
import { sampleBlocker } from "@blocker/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Comparison, detectRecurrences, nearest, nearestToText, scorePair, sketchOf } from "../src/index.ts";
import { confidence, flagByBruteForce, rawScore, tagsOf, tokens } from "./brute-force.ts";
import { catalogs, fields, NOW, phrases, shuffledCatalogs, tunings } from "./catalogs.ts";

const subjects = fields.map((each) => sampleBlocker({ id: "subject", ...each }));

test("a score follows the rules, stays in range and is the same both ways", () => {
  fc.assert(
    fc.property(subjects, subjects, (a, b) => {
      const score = scorePair(a, b);
      expect(score).toMatchObject({ raw: rawScore(a, b), confidence: confidence(rawScore(a, b)) });
      expect(score.confidence).toSatisfy((value) => value >= 0 && value <= 1);
      expect(scorePair(b, a)).toEqual(score);
    }),
  );
});

test("the index gives what scoring every pair gives", () => {
  fc.assert(
    fc.property(catalogs, tunings, (blockers, tunables) => {
      expect(detectRecurrences(blockers, { now: NOW, tunables }).flags).toEqual(
        flagByBruteForce(blockers, NOW, tunables),
      );
    }),
    { numRuns: 400 },
  );
});

test("so it does with long texts and a vocabulary of hundreds", () => {
  const text = fc.array(fc.nat(150), { maxLength: 90, size: "max" }).map((list) => list.map((n) => `w${n}`).join(" "));
  const texts = fc.array(fc.record({ title: text, user_action_required: text }), { minLength: 5, maxLength: 12 });
  fc.assert(
    fc.property(texts, tunings, (list, tunables) => {
      const blockers = list.map((each, number) => sampleBlocker({ id: `b${number}`, ...each }));
      expect(detectRecurrences(blockers, { now: NOW, tunables }).flags).toEqual(
        flagByBruteForce(blockers, NOW, tunables),
      );
      expectBest((limit) => nearest(blockers[0], blockers, limit), blockers[0], blockers.slice(1));
    }),
    { numRuns: 40 },
  );
});

test("a comparison gives one blocker the flag that scoring every pair gives it", () => {
  fc.assert(
    fc.property(catalogs, tunings, (blockers, tunables) => {
      const expected = flagByBruteForce(blockers, NOW, tunables);
      const others = blockers.map((blocker) => ({ id: blocker.id, sketch: sketchOf(blocker), read: () => blocker }));
      for (const subject of blockers.slice(0, 4)) {
        const flag = new Comparison(subject, others).flag(subject, { now: NOW, tunables });
        expect(flag).toEqual(expected.get(subject.id) ?? null);
      }
    }),
  );
});

test("the order of the blockers changes nothing", () => {
  fc.assert(
    fc.property(shuffledCatalogs, tunings, subjects, ([blockers, shuffled], tunables, subject) => {
      expect(detectRecurrences(shuffled, { now: NOW, tunables })).toEqual(
        detectRecurrences(blockers, { now: NOW, tunables }),
      );
      expect(nearest(subject, shuffled)).toEqual(nearest(subject, blockers));
    }),
  );
});

test("a memo changes no flag, through edits, removals, passing days, other tunables and `only`", () => {
  const id = fc.nat(30).map((number) => `b${number}`);
  const rarely = (arbitrary) => fc.oneof({ arbitrary, weight: 1 }, { arbitrary: fc.constant(undefined), weight: 4 });
  const step = fc.record({
    edit: fc.option(fc.tuple(id, fields, fc.constantFrom("status", "title", "tags", "category", "where_to_act"))),
    copy: fc.option(fc.tuple(id, id)),
    remove: rarely(id),
    days: fc.nat(1),
    retune: rarely(tunings),
    only: rarely(fc.array(id).map((ids) => new Set(ids))),
  });
  fc.assert(
    fc.property(catalogs, tunings, fc.array(step, { maxLength: 6, size: "max" }), (start, firstTunables, steps) => {
      const blockers = new Map(start.map((blocker) => [blocker.id, blocker]));
      let [now, tunables] = [NOW, firstTunables];
      let { memo } = detectRecurrences(start, { now, tunables });
      for (const { edit, copy, remove, days, retune, only } of steps) {
        if (edit) {
          const [target, values, field] = edit;
          blockers.set(
            target,
            sampleBlocker({ ...values, ...blockers.get(target), id: target, [field]: values[field] }),
          );
        }
        if (copy && blockers.has(copy[0])) blockers.set(copy[1], { ...blockers.get(copy[0]), id: copy[1] });
        blockers.delete(remove);
        [now, tunables] = [new Date(now.getTime() + days * DAY_MS), retune ?? tunables];

        const list = [...blockers.values()];
        const result = detectRecurrences(list, { now, tunables, only, memo: JSON.parse(JSON.stringify(memo)) });
        const expected = [...flagByBruteForce(list, now, tunables)].filter(([subject]) => only?.has(subject) ?? true);
        expect(result.flags).toEqual(new Map(expected));
        memo = result.memo;
      }
    }),
    { numRuns: 200 },
  );
});

const wordsOf = (blocker) => [...tagsOf(blocker), ...tokens(`${blocker.title} ${blocker.user_action_required}`)];

function expectBest(find, subject, blockers) {
  const related = blockers.filter((other) => wordsOf(other).some((word) => wordsOf(subject).includes(word)));
  const scored = related.map((other) => ({
    id: other.id,
    confidence: confidence(rawScore(subject, other)),
    status: other.status,
  }));
  const all = find(blockers.length);
  expect(new Set(all)).toEqual(new Set(scored));
  expect(all.map((match) => match.confidence)).toEqual(scored.map((match) => match.confidence).sort((a, b) => b - a));
  expect(find(3)).toEqual(all.slice(0, 3));
}

test("the nearest are the best of all that share a word", () => {
  fc.assert(
    fc.property(catalogs, subjects, (blockers, subject) => {
      expectBest((limit) => nearest(subject, [subject, ...blockers], limit), subject, blockers);
    }),
    { numRuns: 200 },
  );
});

test("a text is scored as a title and an action", () => {
  fc.assert(
    fc.property(catalogs, phrases, (blockers, text) => {
      const subject = { tags: [], title: text, user_action_required: text };
      expectBest((limit) => nearestToText(text, blockers, limit), subject, blockers);
    }),
    { numRuns: 200 },
  );
});
