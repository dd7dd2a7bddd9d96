import { Failure, type RepositoryName } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";

export const JOB_LOG = "GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs";

/** Lines up to this size always come whole. */
export const BLOCK_BYTES: number = 8 * 1024;

/** UTF-8 held one byte to a character. Cleaning and decoding are the costly part, so they wait until a line is wanted. */
export type Bytes = string;

/** A log as GitHub keeps it. A block that ends without a line break is one piece of a long line. */
export type Log = AsyncIterable<Bytes>;

export interface JobName extends RepositoryName {
  job_id: number;
}

/* oxlint-disable no-control-regex -- terminal codes are made of control characters */
const LINE_START = /^(?:\xEF\xBB\xBF)?(?:\d{4}-\d\d-\d\dT[\d:.]{8,18}Z )?/;
/** Colours and cursor moves, the choice of character set in `tput sgr0`, and the wrapping of a link. */
export const TERMINAL_CODE: RegExp = /\x1B(?:\[[0-?]*[@-~]|\([0-~]|\][^\x07\x1B\n]*(?:\x07|\x1B\\))/g;
/** A terminal code, character or line break that may go on in the next block. */
const UNFINISHED = /(?:\x1B[[(]?[0-?]{0,64}|[\xC0-\xFF][\x80-\xBF]{0,2}|\r)$/;
/* oxlint-enable no-control-regex */

export async function openLog(github: Reader, { owner, repo, job_id }: JobName): Promise<Log> {
  return blocksOf(await github.stream(JOB_LOG, { owner, repo, job_id }));
}

export async function* blocksOf(chunks: AsyncIterable<Uint8Array>): Log {
  let pending: Bytes = "";
  let startsLine = true;
  for await (const chunk of chunks) {
    pending += Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length).toString("latin1");
    // Blocks are cut by content alone, so that the same log always gives the same answer.
    while (pending.length >= BLOCK_BYTES) {
      const most = pending.slice(0, BLOCK_BYTES);
      const block = most.slice(0, most.lastIndexOf("\n") + 1) || most.replace(UNFINISHED, "");
      yield block;
      startsLine = block.endsWith("\n");
      pending = pending.slice(block.length);
    }
  }
  if (pending !== "" || !startsLine) yield pending.endsWith("\n") ? pending : `${pending}\n`;
}

/** A line, or a later piece of one, without its timestamp, its colours and the carriage return at its end. */
export function clean(line: Bytes, startsLine = true): Bytes {
  const text = (startsLine ? line.replace(LINE_START, "") : line).replace(TERMINAL_CODE, "");
  return text.endsWith("\r") ? text.slice(0, -1) : text;
}

export function decode(bytes: Bytes): string {
  return /[\x80-\xFF]/.test(bytes) ? Buffer.from(bytes, "latin1").toString() : bytes;
}

/** Among several jobs, a log that has expired or was never written must not hide the others. */
export function unreadable(error: unknown): { error: string } {
  if (error instanceof Failure && ["not_found", "unavailable"].includes(error.code)) return { error: error.message };
  throw error;
}
