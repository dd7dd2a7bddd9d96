import type { Lease } from "../../code/cache.ts";
import type { StoredBlob } from "../../code/pack.ts";
import type { Redactor } from "../../result/redactor.ts";
import type { Bytes } from "../matching/bytes.ts";

/** Files that lie this close in the pack are read together. */
const MAX_GAP_BYTES = 64 * 1024;
const NEWLINE = 10;

export interface StoredFile {
  index: number;
  path: string;
  blob: StoredBlob;
}

/** Whole lines of one file. */
export interface Piece {
  file: StoredFile;
  text: Bytes;
  isLast: boolean;
}

/**
 * The files as the caller may see them, a buffer at a time. They are redacted before anything is looked for, or a
 * pattern could spell out a credential by which lines match. Small files without `literal` are left out.
 */
export async function* readPieces(
  { pack, buffer }: Lease,
  files: Iterable<StoredFile>,
  redactor: Redactor,
  literal: Buffer | undefined,
): AsyncIterable<Iterable<Piece>> {
  const { secrets } = redactor;
  const holdsSecret = (bytes: Buffer): boolean => secrets.some((secret) => bytes.includes(secret));

  function* piecesIn(bytes: Buffer, { start, members }: Span): Iterable<Piece> {
    const hasSecret = holdsSecret(bytes);
    let nextLiteral = -1;
    for (const file of members) {
      const { offset, size, isSensitive } = file.blob;
      const [from, to] = [offset - start, offset - start + size];
      const needsRedaction = hasSecret || isSensitive;
      if (literal && nextLiteral < from) nextLiteral = (bytes.indexOf(literal, from) + 1 || Infinity) - 1;
      if (literal && nextLiteral >= to && !needsRedaction) continue;
      const text = bytes.toString("latin1", from, to);
      yield { file, text: needsRedaction ? redactor.redact(text) : text, isLast: true };
    }
  }

  async function* readLong(file: StoredFile): AsyncIterable<Piece[]> {
    const { offset, size, isSensitive } = file.blob;
    // A private key spans lines, so a file that may hold one is not cut.
    let room = isSensitive ? Buffer.allocUnsafeSlow(size) : buffer;
    for (let at = 0; at < size;) {
      const bytes = await pack.read(room.subarray(0, size - at), offset + at);
      const isLast = at + bytes.length === size;
      const length = isLast ? bytes.length : bytes.lastIndexOf(NEWLINE) + 1;
      if (length === 0) room = Buffer.allocUnsafeSlow(Math.min(2 * room.length, size - at));
      const text = bytes.toString("latin1", 0, length);
      if (length > 0) yield [{ file, text: isSensitive || holdsSecret(bytes) ? redactor.redact(text) : text, isLast }];
      at += length;
    }
  }

  for (const span of spansOf(files, buffer.length)) {
    const { start, end, members } = span;
    if (end - start <= buffer.length) yield piecesIn(await pack.read(buffer.subarray(0, end - start), start), span);
    else for (const file of members) yield* readLong(file);
  }
}

/** A stretch of the pack, and the files in it in their order. */
interface Span {
  start: number;
  end: number;
  members: StoredFile[];
}

function* spansOf(files: Iterable<StoredFile>, maxBytes: number): Iterable<Span> {
  let span: Span | undefined;
  for (const file of files) {
    const { offset, size } = file.blob;
    if (size === 0) continue;
    const gap = offset - (span?.end ?? 0);
    if (span && gap >= 0 && gap <= MAX_GAP_BYTES && offset + size - span.start <= maxBytes) {
      span.members.push(file);
      span.end = offset + size;
      continue;
    }
    if (span) yield span;
    span = { start: offset, end: offset + size, members: [file] };
  }
  if (span) yield span;
}
