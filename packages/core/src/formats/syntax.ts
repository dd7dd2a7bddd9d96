import { setImmediate as nextTurn } from "node:timers/promises";
import {
  Composer,
  CST,
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  Lexer,
  LineCounter,
  type Pair,
  Parser,
  visit,
  type YAMLMap,
} from "yaml";
import { messageOf } from "../errors.ts";
import { toExactNumber } from "../exact-json.ts";
import type { Fault } from "../faults.ts";
import { expandAliases } from "./aliases.ts";
import { FormatError, type PlacedFault, type Position } from "./format-error.ts";
import { MAX_DEPTH, MAX_TOKENS } from "./limits.ts";

/** Between two turns, the process gets on with its other work. */
const TOKENS_A_TURN = 5000;
/** The library's own check for repeated keys takes quadratic time, and does not name the key. */
const OPTIONS = { merge: true, stringKeys: true, uniqueKeys: false };

export interface ParseOptions {
  maxTokens?: number;
}

export interface Parsed {
  value: unknown;
  /** `value` with a `bigint` for each integer that it has rounded. */
  exact: unknown;
  /** Where `path` stands in the text or, if it is absent, the nearest thing that should have held it. */
  locate: (path: Fault["path"]) => Position;
}

/** Parses YAML, and so JSON too. */
export async function parseText(typed: string, file: string, options: ParseOptions = {}): Promise<Parsed> {
  // YAML counts a lone carriage return as a line break, and the library does not.
  const text = typed.replaceAll(/\r\n?/g, "\n");
  const lines = new LineCounter();
  const positionOf = (offset = 0): Position => {
    const { line, col } = lines.linePos(offset);
    return { line, column: col };
  };
  const refusal = (offset: number, cause: string): FormatError =>
    new FormatError(file, [{ ...positionOf(offset), cause }]);

  const tokens = await readTokens(text, lines, refusal, options);
  const [document, second] = new Composer(OPTIONS).compose(tokens, true, text.length);
  // What follows a first syntax error is mostly its echo.
  const [error] = document?.errors ?? [];
  if (error) throw refusal(error.pos[0], pastingMistake(text, lines, error.pos[0]) ?? error.message);
  if (second) throw refusal(second.range[0], "A second document starts here; a file holds only one");
  if (!document?.contents) throw new FormatError(file, [{ cause: "The file is empty" }]);

  const faults: PlacedFault[] = document.warnings.map(({ pos, message }) => ({
    ...positionOf(pos[0]),
    cause: message,
  }));
  expandAliases(document.contents, (node, cause) => faults.push({ ...positionOf(node.range?.[0]), cause }));
  if (faults.length > 0) throw new FormatError(file, faults);
  try {
    const value: unknown = document.toJS();
    const exact: unknown = /\d{16}/.test(text) ? withExactIntegers(document).toJS() : value;
    return { value, exact, locate: (path) => positionOf(offsetOf(document.contents, path)) };
  } catch (thrown) {
    throw new FormatError(file, [{ cause: messageOf(thrown) }]);
  }
}

/** The syntax tree up to its first error. A text that is past a limit is refused before it has taken the memory. */
async function readTokens(
  text: string,
  lines: LineCounter,
  refusal: (offset: number, cause: string) => FormatError,
  { maxTokens = MAX_TOKENS }: ParseOptions,
): Promise<CST.Token[]> {
  lines.addNewLine(0);
  const parser = new Parser(lines.addNewLine);
  const tokens: CST.Token[] = [];
  let count = 0;
  for (const lexeme of new Lexer().lex(text)) {
    const { offset, stack } = parser;
    tokens.push(...parser.next(lexeme));
    if (tokens.at(-1)?.type === "error") return tokens;
    if (stack.length > MAX_DEPTH && stack.filter(CST.isCollection).length > MAX_DEPTH)
      throw refusal(offset, `Values are nested more than ${MAX_DEPTH} levels deep here, which is the limit`);
    if (lexeme === CST.SCALAR) continue;
    if (++count > maxTokens)
      throw refusal(
        offset,
        `Here the file passes its limit of ${maxTokens.toLocaleString("en")} words, signs and spaces`,
      );
    if (count % TOKENS_A_TURN === 0) await nextTurn();
  }
  return [...tokens, ...parser.end()];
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
function pastingMistake(text: string, lines: LineCounter, offset: number): string | undefined {
  const { line } = lines.linePos(offset);
  const words = text.slice(lines.lineStarts[line - 1], lines.lineStarts[line]);
  if (words.trimStart().startsWith("```")) return "This line is a Markdown fence; remove it and its partner";
  if (/^\s*\/[/*]/.test(words)) return "This kind of comment cannot be read; start it with # instead";
  return /^\s*\u00A0|[:-]\u00A0/.test(words) ? "This line has a non-breaking space; type an ordinary one" : undefined;
}

/** A file can have as many faults as keys, and each is looked up. */
const pairsByKey = new WeakMap<YAMLMap, Map<unknown, Pair>>();

function pairAt(map: YAMLMap, step: unknown): Pair | undefined {
  const pairs = pairsByKey.get(map) ?? new Map(map.items.map((pair) => [isScalar(pair.key) && pair.key.value, pair]));
  pairsByKey.set(map, pairs);
  return pairs.get(step);
}

function offsetOf(root: unknown, path: Fault["path"]): number | undefined {
  let value = root;
  let mark = root;
  for (const step of path) {
    const pair = isMap(value) ? pairAt(value, step) : undefined;
    const item: unknown = isSeq(value) ? value.items[Number(step)] : undefined;
    if (!pair && !item) break;
    mark = pair?.key ?? item;
    value = pair?.value ?? item;
  }
  return isNode(mark) ? mark.range?.[0] : undefined;
}
