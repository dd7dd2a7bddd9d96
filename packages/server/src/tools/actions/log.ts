import { Failure, mask, type RepositoryName } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import type { Context } from "../../operation.ts";
import type { Redactor } from "../../result/redactor.ts";
import type { Bytes } from "../matching/bytes.ts";

export const JOB_LOG = "GET /repos/{owner}/{repo}/actions/jobs/{job_id}/logs";

/** Lines up to this size always come whole. */
export const BLOCK_BYTES: number = 8 * 1024;

/** A log without colours and credentials. A block that ends without a line break is one piece of a long line. */
export type Log = AsyncIterable<Bytes>;

export interface JobName extends RepositoryName {
  job_id: number;
}

/* oxlint-disable no-control-regex -- terminal codes are made of control characters */
const LINE_START = /^(?:\xEF\xBB\xBF)?(?:\d{4}-\d\d-\d\dT[\d:.]{8,18}Z )?/;
/** Colours and cursor moves, the choice of character set in `tput sgr0`, and the wrapping of a link. */
const TERMINAL_CODE = /\x1B(?:\[[0-?]*[@-~]|\([0-~]|\][^\x07\x1B\n]*(?:\x07|\x1B\\))/g;
/* oxlint-enable no-control-regex */
/** A character or line break that may go on in the next block. */
const UNFINISHED = /(?:[\xC0-\xFF][\x80-\xBF]{0,2}|\r)$/;

/** More than any credential or terminal code takes. So much is held back, until what follows it has come. */
const LOOKAHEAD_BYTES = 16 * 1024;
/** Large enough that little is searched twice, and small enough for V8 to collect it young. */
const BATCH_BYTES = 112 * 1024;

export async function openLog({ github, redactor }: Pick<Context, "github" | "redactor">, job: JobName): Promise<Log> {
  return toLog(await download(github, job), redactor);
}

/** A log as GitHub keeps it. No part of it may be shown without `redactLog`. */
export async function download(github: Reader, { owner, repo, job_id }: JobName): Promise<AsyncIterable<Bytes>> {
  return toBytes(await github.stream(JOB_LOG, { owner, repo, job_id }));
}

export async function* toBytes(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Bytes> {
  for await (const chunk of chunks) yield Buffer.from(chunk.buffer, chunk.byteOffset, chunk.length).toString("latin1");
}

export function toLog(chunks: AsyncIterable<Bytes>, redactor: Redactor): Log {
  return toBlocks(redactChunks(chunks, redactor));
}

/** Colours go first, since a credential may change colour halfway. */
export function redactLog(text: Bytes, redactor: Redactor): Bytes {
  return redactor.redact(text.replace(TERMINAL_CODE, ""));
}

/** The same for a whole log, before it is searched or cut, so that neither can give away a part of a credential. */
async function* redactChunks(chunks: AsyncIterable<Bytes>, redactor: Redactor): AsyncIterable<Bytes> {
  let pending: Bytes = "";
  for await (const chunk of chunks) {
    pending += chunk;
    if (pending.length < BATCH_BYTES) continue;
    const text = pending.replace(TERMINAL_CODE, "");
    const limit = Math.max(text.length - LOOKAHEAD_BYTES, 0);
    const credentials = redactor.find(text).filter(({ start }) => start < limit);
    const end = Math.max(limit, credentials.at(-1)?.end ?? 0);
    yield mask(text.slice(0, end), credentials);
    pending = text.slice(end);
  }
  yield redactLog(pending, redactor);
}

export async function* toBlocks(parts: AsyncIterable<Bytes>): AsyncIterable<Bytes> {
  let pending: Bytes = "";
  let startsLine = true;
  for await (const part of parts) {
    pending += part;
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

/** A line, or a later piece of one, without its timestamp and the carriage return at its end. */
export function clean(line: Bytes, startsLine = true): Bytes {
  const text = startsLine ? line.replace(LINE_START, "") : line;
  return text.endsWith("\r") ? text.slice(0, -1) : text;
}

/** Among several jobs, a log that has expired or was never written must not hide the others. */
export function unreadable(error: unknown): { error: string } {
  if (error instanceof Failure && ["not_found", "unavailable"].includes(error.code)) return { error: error.message };
  throw error;
}
