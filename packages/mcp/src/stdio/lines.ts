import type { RequestId } from "@modelcontextprotocol/server";
import { EDGE_BYTES, findId } from "../message-id.ts";
import { MAX_MESSAGE_BYTES } from "../message.ts";

const NEWLINE = 0x0a;

/** Cuts a stream of bytes into lines, and never holds more of a line than the limit. */
export class LineReader {
  readonly #onLine: (line: Buffer) => void;
  readonly #onTooLarge: (id: RequestId | null) => void;
  #parts: Buffer[] = [];
  #size = 0;
  /** The latest bytes of a line over the limit whose id has not been seen. */
  #tail: Buffer | undefined;

  constructor(onLine: (line: Buffer) => void, onTooLarge: (id: RequestId | null) => void) {
    this.#onLine = onLine;
    this.#onTooLarge = onTooLarge;
  }

  write(chunk: Buffer): void {
    let start = 0;
    for (let end; (end = chunk.indexOf(NEWLINE, start)) !== -1; start = end + 1) {
      this.#append(chunk.subarray(start, end));
      this.endLine();
    }
    this.#append(chunk.subarray(start));
  }

  endLine(): void {
    const line = Buffer.concat(this.#parts);
    const lateId = this.#tail ? findId("", this.#tail.toString()) : null;
    this.#parts = [];
    this.#size = 0;
    this.#tail = undefined;
    // The TypeScript SDK writes the id last. Its refusal went out unaddressed, so it is repeated now.
    if (lateId !== null) this.#onTooLarge(lateId);
    else if (line.some((byte) => byte > 0x20)) this.#onLine(line);
  }

  #append(part: Buffer): void {
    const wasOver = this.#size > MAX_MESSAGE_BYTES;
    this.#size += part.length;
    if (wasOver) {
      this.#tail &&= Buffer.concat([this.#tail, part]).subarray(-EDGE_BYTES);
      return;
    }
    this.#parts.push(part);
    if (this.#size <= MAX_MESSAGE_BYTES) return;
    const id = findId(Buffer.concat(this.#parts, EDGE_BYTES).toString(), "");
    this.#tail = id === null ? Buffer.concat(this.#parts.slice(-2)).subarray(-EDGE_BYTES) : undefined;
    this.#parts = [];
    this.#onTooLarge(id);
  }
}
