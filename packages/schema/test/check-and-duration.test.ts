import { expect, test } from "vitest";
import { parseCheck, parseDuration } from "../src/index.ts";

test.each([
  ["90s", 90_000],
  ["1h30m", 5_400_000],
  [" 2 Days ", 172_800_000],
  ["1.5h", 5_400_000],
  ["250ms", 250],
  ["0", 0],
])("%j lasts %i ms", (text, length) => {
  expect(parseDuration(text)).toBe(length);
});

test.each(["", "30", "soon", "1x", "-1h", "1h!", "1 month"])("%j is no duration", (text) => {
  expect(() => parseDuration(text)).toThrow("not a duration");
});

test.each([
  ["File: certs/dev.pem", "file", "certs/dev.pem"],
  ["http:http://127.0.0.1/up", "http", "http://127.0.0.1/up"],
  ["https://example.com/up", "http", "https://example.com/up"],
  ["after:2027-03-01 09:00", "after", "2027-03-01 09:00"],
])("%j is a check", (text, kind, value) => {
  expect(parseCheck(text)).toEqual({ kind, value });
});

test.each([
  "make test",
  "sh:ls",
  "tool:../evil",
  "tool:a b",
  "env:$(id)",
  "http:file:///etc/passwd",
  "after:soon",
  "file:",
  "constructor:x",
])("%j is no check", (text) => {
  expect(() => parseCheck(text)).toThrow(/check/);
});
