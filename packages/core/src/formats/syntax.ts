import { type Document, isMap, isNode, isScalar, isSeq, LineCounter, type Node, parseDocument, visit } from "yaml";
import { messageOf } from "../errors.ts";
import { toExactNumber } from "../exact-json.ts";
import type { Fault } from "../faults.ts";
import { FormatError, type PlacedFault, type Position } from "./format-error.ts";

export interface Parsed {
  value: unknown;
  /** `value` with a `bigint` for each integer that it has rounded. */
  exact: unknown;
  /** Where `path` stands in the text or, if it is absent, the nearest thing that should have held it. */
  locate: (path: Fault["path"]) => Position;
}

/** Parses YAML, and so JSON too. */
export function parseText(text: string, file: string): Parsed {
  const lineCounter = new LineCounter();
  const positionOf = (offset = 0): Position => {
    const { line, col } = lineCounter.linePos(offset);
    return { line, column: col };
  };
  // The library's own check for repeated keys takes quadratic time, and does not name the key.
  const options = { lineCounter, merge: true, prettyErrors: false, stringKeys: true, uniqueKeys: false };
  // YAML counts a lone carriage return as a line break, and the library does not.
  const document = parseDocument(text.replaceAll(/\r\n?/g, "\n"), options);

  // What follows a first syntax error is mostly its echo.
  const faults: PlacedFault[] = [...document.errors.slice(0, 1), ...document.warnings].map(
    ({ pos, code, message }) => ({
      ...positionOf(pos[0]),
      cause:
        code === "MULTIPLE_DOCS"
          ? "A second document starts here; a file holds only one"
          : (pastingMistake(text, positionOf(pos[0]).line) ?? message),
    }),
  );
  if (faults.length === 0) {
    findAmbiguities(document, (node, cause) => faults.push({ ...positionOf(node.range?.[0]), cause }));
  }
  if (faults.length > 0) throw new FormatError(file, faults);
  if (document.contents === null) throw new FormatError(file, [{ cause: "The file is empty" }]);

  try {
    const value: unknown = document.toJS();
    const exact: unknown = /\d{16}/.test(text) ? withExactIntegers(document).toJS() : value;
    return { value, exact, locate: (path) => positionOf(offsetOf(document.contents, path)) };
  } catch (error) {
    throw new FormatError(file, [{ cause: messageOf(error) }]);
  }
}

function withExactIntegers(document: Document): Document {
  visit(document, {
    Scalar(_key, node) {
      const exact = typeof node.value === "number" && toExactNumber(node.source ?? "");
      if (typeof exact === "bigint") node.value = exact;
    },
  });
  return document;
}

/** What copying from a page or a chat leaves behind. The library reports only its consequences. */
function pastingMistake(text: string, line: number): string | undefined {
  const words = text.split(/\r\n?|\n/)[line - 1] ?? "";
  if (words.trimStart().startsWith("```")) return "This line is a Markdown fence; remove it and its partner";
  if (/^\s*\/[/*]/.test(words)) return "This kind of comment cannot be read; start it with # instead";
  return /^\s*\u00A0|[:-]\u00A0/.test(words) ? "This line has a non-breaking space; type an ordinary one" : undefined;
}

function findAmbiguities(document: Document, report: (node: Node, cause: string) => void): void {
  const anchors = new Map<string, Node>();
  visit(document, {
    Alias(_, alias, ancestors) {
      const target = anchors.get(alias.source);
      if (!target) report(alias, `No anchor \`&${alias.source}\` comes before this alias; quote it if it is text`);
      else if (ancestors.includes(target)) report(alias, `The alias \`*${alias.source}\` is inside its own anchor`);
    },
    Value(_, node) {
      if (node.anchor !== undefined) anchors.set(node.anchor, node);
      if (!isMap(node)) return;
      const seen = new Set<unknown>();
      for (const key of node.items.map((pair) => pair.key).filter(isScalar)) {
        if (seen.has(key.value)) report(key, `The key \`${String(key.value)}\` is given twice`);
        seen.add(key.value);
      }
    },
  });
}

function offsetOf(root: unknown, path: Fault["path"]): number | undefined {
  let value = root;
  let mark = root;
  for (const step of path) {
    const pair = isMap(value) ? value.items.find(({ key }) => isScalar(key) && key.value === step) : undefined;
    const item: unknown = isSeq(value) ? value.items[Number(step)] : undefined;
    if (!pair && !item) break;
    mark = pair?.key ?? item;
    value = pair?.value ?? item;
  }
  return isNode(mark) ? mark.range?.[0] : undefined;
}
