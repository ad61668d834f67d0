import { labelKey, parseFrontMatter } from "@blocker/markdown";
import { CATEGORIES, type Category, isRecord, parseTime, timestamp } from "@blocker/schema";
import { argumentList, type Fields, field, invalid, listField, mapField, textField } from "../fields.ts";
import { CREDENTIAL_NAME } from "../permissions/credentials.ts";
import { requireInertPlaceholders } from "./placeholders.ts";
import { CONFIDENCES, type Confidence, type Playbook, type Step } from "./playbook.ts";

const ANY_SERVICE = /^(?:any|generic|none|n\/a|\*)$/i;

/** Reads a playbook's text. A fault throws a `BlockerError` that says how to mend it. */
export function parsePlaybook(file: string, text: string): Playbook {
  const { data } = parseFrontMatter(text);
  const appliesTo = appliesToIn(data);
  const service = textField(data, "service");
  const testedAt = textField(data, "tested_at");
  const tested = parseTime(testedAt ?? "");
  if (appliesTo.length === 0) {
    throw invalid('It has no "applies_to".', "List a category and the words to look for in its front matter.");
  }
  return {
    file,
    path: null,
    name: textField(data, "name") ?? file.replace(/\.md$/i, ""),
    categories: appliesTo.flatMap(categoriesIn),
    topics: appliesTo.filter((entry) => categoriesIn(entry).length === 0),
    service: service && !ANY_SERVICE.test(service) ? service : null,
    tags: listField(data, "tags"),
    confidence: confidenceOf(textField(data, "confidence") ?? "untested"),
    tested_at: tested ? timestamp(tested) : testedAt,
    run: [field(data, "run") ?? []].flat().map(stepOf),
    check: textField(data, "check"),
    credentials: credentialsIn(mapField(data, "credentials")),
    text,
  };
}

/** A list, one line, or a map such as `{ category, service }`. */
function appliesToIn(data: Fields): string[] {
  const value = field(data, "applies_to");
  return isRecord(value) ? Object.keys(value).flatMap((key) => listField(value, key)) : listField(data, "applies_to");
}

/** Only a whole name counts, with or without its "needed": `API key` is a topic. */
function categoriesIn(entry: string): Category[] {
  return CATEGORIES.filter((category) => labelKey(entry).includes(labelKey(category).replace(/needed$/, "")));
}

function confidenceOf(text: string): Confidence {
  const confidence = CONFIDENCES.find((level) => level === text.toLowerCase());
  if (confidence) return confidence;
  throw invalid(`"${text}" is not a confidence.`, `Write one of ${CONFIDENCES.join(", ")}.`);
}

function stepOf(value: unknown): Step {
  const fields = isRecord(value) ? value : { command: value };
  // A mistyped `secret` would send a key to the log.
  const unknown = Object.keys(fields).find((key) => !/^(?:command|secret)$/i.test(key));
  const secret = textField(fields, "secret") ?? "false";
  if (unknown || !/^(?:true|yes|false|no)$/i.test(secret)) {
    throw invalid(`A step cannot have "${unknown ?? `secret: ${secret}`}".`, "It takes `command` and `secret: true`.");
  }
  const command = argumentList(field(fields, "command"));
  requireInertPlaceholders(command);
  return { command, secret: /^[ty]/i.test(secret) };
}

function credentialsIn(fields: Fields): Record<string, string> {
  const entries = Object.entries(fields).map(([variable, file]) => {
    if (/^\w+$/.test(variable) && typeof file === "string" && CREDENTIAL_NAME.test(file)) return [variable, file];
    throw invalid(
      `The credential "${variable}" is not a variable and a file's name.`,
      "Write `API_TOKEN: shop-token`.",
    );
  });
  return Object.fromEntries(entries);
}
