import { inflateSync } from "node:zlib";

/** The content that `git diff --binary` gives: the new file whole, or a delta from the old one. */
export interface BinaryPatch {
  isDelta: boolean;
  data: Buffer;
}

const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz!#$%&()*+-;<=>?@^_`{|}~";
/** A row's first letter says how many bytes it holds, from 1 to 52. */
const LENGTHS = " ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";

/** Throws unless the rows hold exactly `size` bytes, deflated. */
export function decodeRows(rows: string[], size: number): Buffer {
  const data = inflateSync(Buffer.concat(rows.map(decodeRow)), { maxOutputLength: Math.max(size, 1) });
  if (data.length !== size) throw new RangeError("The data has another size than its header says.");
  return data;
}

/** Git's base 85 has its own digits. Zlib's checksum catches any that is wrong. */
function decodeRow(row: string): Buffer {
  const length = LENGTHS.indexOf(row.charAt(0));
  const bytes = Buffer.alloc(Math.ceil(length / 4) * 4);
  for (let word = 0; word < bytes.length / 4; word++) {
    let value = 0;
    for (const digit of row.slice(1 + word * 5, 6 + word * 5)) value = value * 85 + DIGITS.indexOf(digit);
    bytes.writeUInt32BE(value, word * 4);
  }
  return bytes.subarray(0, length);
}

/** Follows a delta as gitformat-pack(5) defines it. Throws if it does not fit `source`, or makes more than `limit`. */
export function applyDelta(source: Buffer, delta: Buffer, limit: number): Buffer {
  let at = 0;
  const readSize = (): number => {
    for (let size = 0, scale = 1; ; scale *= 128) {
      const byte = delta.readUInt8(at++);
      size += (byte & 0x7f) * scale;
      if (byte < 0x80) return size;
    }
  };
  /** Only the bytes that `flags` names are stored. */
  const readSparse = (flags: number): number =>
    [0, 1, 2, 3].reduce((value, place) => value + (flags & (1 << place) ? delta.readUInt8(at++) * 256 ** place : 0), 0);

  const [sourceSize, size] = [readSize(), readSize()];
  if (sourceSize !== source.length || size > limit) throw new RangeError("The delta has the wrong sizes.");
  const result = Buffer.alloc(size);
  for (let written = 0; at < delta.length;) {
    const command = delta.readUInt8(at++);
    if (command < 0x80) written += delta.copy(result, written, at, (at += command));
    else {
      const offset = readSparse(command & 0x0f);
      written += source.copy(result, written, offset, offset + (readSparse((command >> 4) & 0x07) || 0x1_00_00));
    }
  }
  return result;
}
