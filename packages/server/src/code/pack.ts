import { createHash, randomUUID } from "node:crypto";
import { type FileHandle, open, unlink } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { codeOf, Failure, mayHoldCredential } from "@hubward/core/internal";
import pLimit, { type LimitFunction } from "p-limit";

/** Git takes a file for binary if so many of its first bytes hold a NUL. */
const SNIFFED_BYTES = 8000;
/** More than it takes to recognise any credential. */
const CREDENTIAL_BYTES = 4096;

export interface StoredBlob {
  offset: number;
  size: number;
  isBinary: boolean;
  /** It may hold a credential of a well-known shape. */
  isSensitive: boolean;
}

export interface BlobWriter {
  write: (chunk: Buffer) => void;
  end: () => void;
}

/** Blobs by their SHA, in one file that has no name, so that no other user can open it and no crash leaves it behind. */
export class Pack {
  /** The commits whose archive has been read. */
  readonly archived: Set<string> = new Set();
  /** Whatever adds blobs takes its turn here. */
  readonly inTurn: LimitFunction = pLimit(1);
  readonly #blobs = new Map<string, StoredBlob>();
  #file: Promise<FileHandle> | undefined;
  #bytes = 0;
  #queued = emptyQueue(0);

  get bytes(): number {
    return this.#bytes;
  }

  get count(): number {
    return this.#blobs.size;
  }

  get(sha: string): StoredBlob | undefined {
    return this.#blobs.get(sha);
  }

  /** The blob is there after the next `flush`, and only if its bytes have that SHA. */
  begin({ sha, size }: { sha: string; size: number }): BlobWriter {
    const blob: StoredBlob = { offset: this.#bytes, size, isBinary: false, isSensitive: false };
    const hash = createHash("sha1").update(`blob ${size}\0`);
    let tail = "";
    return {
      write: (chunk) => {
        const sniffed = SNIFFED_BYTES - (this.#bytes - blob.offset);
        const text = tail + chunk.toString("latin1");
        blob.isBinary ||= sniffed > 0 && chunk.subarray(0, sniffed).includes(0);
        blob.isSensitive ||= mayHoldCredential(text);
        tail = text.slice(-CREDENTIAL_BYTES);
        hash.update(chunk);
        this.#queued.chunks.push(chunk);
        this.#bytes += chunk.length;
      },
      end: () => {
        if (hash.digest("hex") === sha) this.#queued.blobs.set(sha, blob);
      },
    };
  }

  async flush(): Promise<void> {
    const { offset, chunks, blobs } = this.#queued;
    this.#queued = emptyQueue(this.#bytes);
    try {
      const file = await (this.#file ??= openNameless());
      const { bytesWritten } = await file.writev(chunks, offset);
      if (offset + bytesWritten < this.#bytes) throw Object.assign(new Error("Cut short"), { code: "ENOSPC" });
    } catch (error) {
      throw new Failure(
        "unavailable",
        `The code could not be kept in the temporary folder (${String(codeOf(error))}).`,
        {
          hint: "Tell the user: the server needs room to write there, or TMPDIR set to another folder.",
        },
      );
    }
    for (const [sha, blob] of blobs) this.#blobs.set(sha, blob);
  }

  /** Fills `buffer`. */
  async read(buffer: Buffer, offset: number): Promise<Buffer> {
    if (buffer.length > 0) await (await this.#file)?.read(buffer, 0, buffer.length, offset);
    return buffer;
  }

  async close(): Promise<void> {
    await this.#file?.then((file) => file.close()).catch(() => {});
  }
}

function emptyQueue(offset: number): { offset: number; chunks: Buffer[]; blobs: Map<string, StoredBlob> } {
  return { offset, chunks: [], blobs: new Map() };
}

async function openNameless(): Promise<FileHandle> {
  const path = join(tmpdir(), `hubward-${randomUUID()}`);
  const file = await open(path, "wx+", 0o600);
  await unlink(path);
  return file;
}
