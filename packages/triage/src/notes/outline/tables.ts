import type { Block } from "./block.ts";
import { blockOf, labelOf } from "./lines.ts";

export interface RawRow {
  line: number;
  cells: string[];
}

const FIELD_COLUMN = /^(?:|field|key|property|attribute|champ|campo|feld|поле|字段|項目|항목)$/;

/** A table's rows, with each cell labelled by its column. A table of fields and values gives labelled lines. */
export function rowsOf([header, ...rows]: RawRow[]): Block[] {
  const columns = (header?.cells ?? []).map((cell) => labelOf(blockOf("cell", cell, 0).text));
  if (columns.length === 2 && FIELD_COLUMN.test(columns[0] ?? "")) {
    return rows.map(({ cells, line }) => blockOf("line", cells.join(": "), line));
  }
  return rows.map(({ cells, line }) => {
    const children = cells.flatMap((source, index) => {
      const cell = blockOf("cell", source, line);
      return cell.text ? [{ ...cell, label: columns[index] ?? "", value: cell.text }] : [];
    });
    return { ...blockOf("row", "", line), children };
  });
}

/** Rows that were added after a blank line, or at the end of the file, are no table to Markdown. */
export function continuesTable(paragraph: string, header: RawRow): boolean {
  return (
    paragraph.startsWith("|") && strayRows(paragraph, 0).every(({ cells }) => cells.length === header.cells.length)
  );
}

export function strayRows(paragraph: string, firstLine: number): RawRow[] {
  return paragraph.split("\n").map((row, index) => ({
    line: firstLine + index,
    cells: row
      .trim()
      .replace(/^\||\|$/g, "")
      .split(/(?<!\\)\|/)
      .map((cell) => cell.trim()),
  }));
}
