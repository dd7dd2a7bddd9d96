import { isObject, type JsonObject, toolsets } from "@hubward/core/internal";
import { type Options, stringify } from "csv-stringify/sync";
import { flatten } from "flat";
import type { Incoming } from "../call/call.ts";

const CELLS: Options = { escape_formulas: true, cast: { boolean: String } };

/** How a read's value becomes its text block, if not as JSON. The choice of tools is the official server's. */
export function rendererFor({ tool, settings }: Incoming): ((value: JsonObject) => string) | undefined {
  const isCsv = settings.csv && tool.name.startsWith("list_") && tool.toolsets.some((name) => toolsets[name].default);
  return isCsv ? toCsv : undefined;
}

/** The other members as `# name: value` lines and a blank one, then `items` with a column for each dotted path. */
export function toCsv(value: JsonObject): string {
  const { items, ...others } = value;
  if (!Array.isArray(items)) return JSON.stringify(value);
  const rows = items.map((item: unknown) => cellsOf(isObject(item) ? item : { value: item }));
  const columns = [...new Set(rows.flatMap(Object.keys))].toSorted();
  // A note is written as a cell too, or a comma in it would start one that a spreadsheet might run.
  const notes = Object.entries(cellsOf(others)).map(([name, cell]) => `# ${name}: ${oneLine(String(cell))}`);
  const table = rows.length > 0 ? [columns, ...rows.map((row) => columns.map((column) => row[column]))] : [];
  return [
    stringify(
      notes.toSorted().map((note) => [note]),
      CELLS,
    ),
    stringify(table, { ...CELLS, quoted_match: /^#|[;\t]/ }),
  ]
    .filter(Boolean)
    .join("\n");
}

function cellsOf(object: JsonObject): JsonObject {
  const cells = Object.entries(flatten<JsonObject, JsonObject>(object, { safe: true }));
  return Object.fromEntries(cells.map(([path, value]) => [path, cellOf(path, value)]));
}

function cellOf(path: string, value: unknown): unknown {
  if (Array.isArray(value))
    return value.map((item) => (typeof item === "string" ? item : JSON.stringify(item))).join(";");
  return typeof value === "string" && /(^|\.)body$/.test(path) ? oneLine(value) : value;
}

function oneLine(text: string): string {
  return text.replaceAll(/\s+/g, " ").trim();
}
