import { parseFrontMatter, readTitle } from "@blocker/markdown";
import { readInline } from "../notes/outline/parser.ts";
import { fieldText, type ItemOptions, type TrackerItem } from "./item.ts";
import { outlineOf } from "./passages.ts";
import { fieldsOf, workOrderOf } from "./work-order.ts";

const TIME_PREFIX = /^\d{4}(?:-\d\d){2,5}Z?-/;
/** Words, then numbers: `WO-7`, `WO-BLK-014`, `WO-api-20270102-003`. */
const LEADING_ID = /^[a-z]+(?:-[a-z][a-z\d]*){0,4}?(?:[-.]\d+[a-z]?)+(?![a-z\d])/i;

/** One order's own file. Fields come from its front matter, labelled lines, a two-column table or a heading of their name. */
export function parseWorkOrderFile(name: string, text: string, options?: ItemOptions): TrackerItem | null {
  const { data, body } = parseFrontMatter(text);
  const stated = fieldsOf(Object.entries(data));
  // A brief is read whole later, so here the body is searched only for what the front matter leaves open.
  const plainTitle = options?.withBrief && stated.id && stated.status ? fieldText(data.title) || readTitle(body) : null;
  const { title, passages, tables } = plainTitle
    ? { title: readInline(plainTitle).text, passages: [], tables: [] }
    : outlineOf(body);
  const fields = fieldsOf([
    ...Object.entries(data),
    // "Reason" in the body of an order is as often the reason for the work.
    ...passages.filter(({ label }) => !/^reason$/i.test(label)).map(({ label, value }) => entry(label, value)),
    ...tables.flatMap(({ rows }) => rows.filter(({ cells }) => cells.length === 2)).map(({ cells }) => entry(...cells)),
    ...passages.filter(({ heading }) => /^status$/i.test(heading)).map(({ heading, text }) => entry(heading, text)),
  ]);
  const stem = name.replace(/\.md$/i, "").replace(TIME_PREFIX, "");
  const heading = title.replace(/^work order:? /i, "");
  const headingId = LEADING_ID.exec(heading)?.[0];
  const isHeadingId = headingId !== undefined && stem.toUpperCase().startsWith(headingId.toUpperCase());
  const id = fieldText(fields.id) || (isHeadingId ? headingId : LEADING_ID.exec(stem)?.[0]);
  if (!id && !fields.status) return null;
  const afterId = id && heading.toUpperCase().startsWith(id.toUpperCase()) ? heading.slice(id.length) : heading;
  const description = [options?.withBrief ? data.description : fieldText(data.description), body];
  // What the body says of these is in the description already.
  const { scope, criteria, files } = stated;
  return workOrderOf(
    {
      ...fields,
      id: id ?? stem,
      title: data.title ?? (afterId.replace(/^[ :–—-]+/, "") || fields.title),
      description,
      scope,
      criteria,
      files,
    },
    null,
    options,
  );
}

function entry(name = "", value = ""): [string, unknown] {
  return [name, value || undefined];
}
