import { readFileSync } from "node:fs";
import { messageOf } from "@blocker/schema";

/** The JSON in a file, or an error that names the file and what was `expected`. */
export function readJson<T>(path: string, fits: (value: unknown) => value is T, expected: string): T {
  try {
    const value: unknown = JSON.parse(new TextDecoder().decode(readFileSync(path)));
    if (fits(value)) return value;
    throw new Error(`Expected ${expected}.`);
  } catch (error) {
    throw new Error(`${path}: ${messageOf(error)}`);
  }
}
