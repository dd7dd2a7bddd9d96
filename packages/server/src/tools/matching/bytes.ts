/** UTF-8 held one byte to a character. Decoding is the costly part of a search, so it waits until a line is wanted. */
export type Bytes = string;

export function decode(bytes: Bytes): string {
  return /[\x80-\xFF]/.test(bytes) ? Buffer.from(bytes, "latin1").toString() : bytes;
}
