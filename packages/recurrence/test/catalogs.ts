import { DAY_MS, STATUSES, timestamp } from "@blocker/schema";
import { sampleBlocker } from "@blocker/testing";
import fc from "fast-check";
import { DEFAULT_TUNABLES } from "../src/index.ts";

export const NOW = new Date("2027-03-01T00:00:00Z");
export const daysAgo = (days) => timestamp(NOW.getTime() - days * DAY_MS);

const word = fc.constantFrom("key", "KEY", "api", "clé", "dns", "mail", "tax", "zone", "key2", "ключ", "the");
export const phrases = fc.array(word, { maxLength: 6 }).map((list) => list.join(" "));

/** Few words, so that ties and scores beside the limits are common. */
export const fields = fc.record({
  status: fc.oneof(fc.constant("idle"), fc.constant("resolved"), fc.constantFrom(...STATUSES)),
  resolved_at: fc.constantFrom(null, "soon", ...[0, 1, 30, 89, 90, 91].map(daysAgo)),
  project: fc.constantFrom("web", "shop"),
  category: fc.constantFrom("Approval needed", "Unknown blocker"),
  tags: fc.array(word, { maxLength: 2 }),
  title: phrases,
  user_action_required: phrases,
  where_to_act: fc.constantFrom(null, "", "Not applicable.", "/a", "/b"),
});

/** Some blockers are near copies of the one before, so that high scores are common too. */
export const catalogs = fc.array(fc.tuple(fields, fc.nat(5)), { maxLength: 24, size: "max" }).map((list) => {
  let previous = {};
  return list.map(([own, likeness], number) => {
    previous = likeness < 2 ? { ...own, ...previous, status: own.status, ...(likeness && { title: own.title }) } : own;
    return sampleBlocker({ id: `b${number}`, ...previous });
  });
});

export const shuffledCatalogs = catalogs.chain((blockers) =>
  fc.tuple(fc.constant(blockers), fc.shuffledSubarray(blockers, { minLength: blockers.length })),
);

const hundredths = (max) => fc.nat(max).map((count) => count / 100);
export const tunings = fc.oneof(
  fc.constant(DEFAULT_TUNABLES),
  fc.record({
    windowDays: fc.constantFrom(1, 30, 90),
    threshold: hundredths(100),
    margin: fc.oneof(fc.constant(0), hundredths(20), hundredths(100)),
  }),
);
