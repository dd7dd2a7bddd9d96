import type { Redactor } from "../../result/redactor.ts";
import { type Bytes, decode } from "../matching/bytes.ts";
import { BLOCK_BYTES, clean, redactLog, toBlocks } from "./log.ts";

/** However long its lines are, no more of a log than this is held. */
export const MAX_TAIL_BYTES: number = 2 * 2 ** 20;

export interface Tail {
  text: string;
  /** In the whole log. */
  lineCount: number;
  /** The wanted lines did not fit in `MAX_TAIL_BYTES`. */
  isCut: boolean;
}

/** Only what is kept is redacted, so the rest of a long log costs no more than counting its lines. */
export async function readTail(chunks: AsyncIterable<Bytes>, wanted: number, redactor: Redactor): Promise<Tail> {
  const kept: Bytes[] = [];
  let size = 0;
  let lineCount = 0;
  let hasDropped = false;
  for await (const block of toBlocks(chunks)) {
    for (let at = block.indexOf("\n"); at >= 0; at = block.indexOf("\n", at + 1)) lineCount++;
    kept.push(block);
    size += block.length;
    while (size > MAX_TAIL_BYTES) {
      size -= kept.shift()?.length ?? 0;
      hasDropped = true;
    }
  }
  // What was dropped may have had the start of a credential.
  const lines = redactLog(kept.join(""), redactor)
    .slice(hasDropped ? BLOCK_BYTES : 0)
    .split("\n")
    .slice(0, -1);
  const text = lines
    .slice(-wanted)
    .map((line) => clean(line))
    .join("\n");
  return { text: decode(text), lineCount, isCut: hasDropped && lines.length <= wanted };
}
