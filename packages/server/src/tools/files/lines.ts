import { invalidArguments } from "@hubward/core/internal";

/** Counted from 1, with both ends included. */
export interface LineRange {
  start_line?: number;
  end_line?: number;
}

export function isRange({ start_line, end_line }: LineRange): boolean {
  return start_line !== undefined || end_line !== undefined;
}

/** The part of `range` that a file of `total` lines has. */
export function clampRange({ start_line = 1, end_line = Infinity }: LineRange, total: number): Required<LineRange> {
  if (end_line < start_line) throw invalidArguments("`end_line` is before `start_line`");
  if (start_line > Math.max(total, 1))
    throw invalidArguments(`\`start_line\` is ${start_line}, but the file ends at line ${total}`);
  return { start_line, end_line: Math.min(end_line, total) };
}

/** Those lines of `text`, each with its own line ending. */
export function takeLines(
  text: string,
  range: LineRange,
): Required<LineRange> & { total_lines: number; content: string } {
  const starts: number[] = [];
  for (let at = 0; at < text.length; at = text.indexOf("\n", at) + 1 || text.length) starts.push(at);
  const { start_line, end_line } = clampRange(range, starts.length);
  return {
    start_line,
    end_line,
    total_lines: starts.length,
    content: text.slice(starts[start_line - 1], starts[end_line]),
  };
}
