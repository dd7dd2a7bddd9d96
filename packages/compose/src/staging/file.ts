import { randomBytes } from "node:crypto";
import { mkdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import {
  FormatError,
  MAX_MEBIBYTES,
  readDocument,
  type StagedChanges,
  stagedChangesSchema,
} from "@hubward/core/formats";
import { codeOf, digest, Failure, stringifyJson } from "@hubward/core/internal";

type Content = Omit<StagedChanges, "digest">;

/** Throws a `FormatError` unless the file is whole and, if a digest is `expected`, the very one that has it. */
export async function readStagedFile(path: string, expected?: string): Promise<StagedChanges> {
  const { exact: file } = await readDocument<StagedChanges>(path, stagedChangesSchema);
  const { digest: stated, ...content } = file;
  const refusal = (cause: string): FormatError => new FormatError(path, [{ cause }]);
  if (digest(content) !== stated) throw refusal("It has been changed since it was staged: its digest does not match");
  if (expected !== undefined && expected !== stated)
    throw refusal(`It is not the file that was expected: its digest is ${stated}`);
  return file;
}

export function requireHost(path: string, file: StagedChanges, host: string): void {
  if (file.host.toLowerCase() === host.toLowerCase()) return;
  throw new FormatError(path, [{ cause: `It was staged for ${file.host.slice(0, 200)}, and this is ${host}` }]);
}

/** The file that a server adds to. Someone may apply and delete it meanwhile, or another server may add to it. */
export class StagedFile {
  readonly path: string;
  readonly #host: string;
  #known: { stamp: string; content: Content } | undefined;

  constructor(path: string, host: string) {
    this.path = path;
    this.#host = host;
  }

  /** What it holds now. Where there is none, an empty one is made. */
  async load(): Promise<Content> {
    const stamp = await this.#readStamp();
    if (stamp === undefined) {
      const id = randomBytes(16).toString("hex");
      return this.save({ version: "hubward-changes/v1", id, host: this.#host, steps: [] });
    }
    if (this.#known?.stamp === stamp) return this.#known.content;
    const file = await readStagedFile(this.path);
    requireHost(this.path, file, this.#host);
    const { digest: _digest, ...content } = file;
    return (this.#known = { stamp, content }).content;
  }

  /** Replaces the file in one move, so that a kill leaves the old one or the new. */
  async save(content: Content): Promise<Content> {
    const text = `${stringifyJson({ ...content, digest: digest(content) }, undefined, 2)}\n`;
    if (Buffer.byteLength(text) > MAX_MEBIBYTES * 2 ** 20) {
      throw new Failure("too_large", `With this, the staged file would pass its limit of ${MAX_MEBIBYTES} MiB.`, {
        hint: "It was not staged; the earlier steps still are. Tell the user what is left to do.",
      });
    }
    const draft = `${this.path}.${process.pid}.tmp`;
    await mkdir(dirname(this.path), { recursive: true });
    try {
      await writeFile(draft, text, { mode: 0o600, flush: true });
      await rename(draft, this.path);
    } finally {
      await rm(draft, { force: true });
    }
    return (this.#known = { stamp: (await this.#readStamp()) ?? "", content }).content;
  }

  /** Changes whenever the file does. An empty file, as `mktemp` leaves one, counts as none. */
  async #readStamp(): Promise<string | undefined> {
    try {
      const found = await stat(this.path);
      if (!found.isFile()) throw new FormatError(this.path, [{ cause: "This is not an ordinary file" }]);
      return found.size === 0 ? undefined : [found.ino, found.size, found.mtimeMs].join();
    } catch (error) {
      if (codeOf(error) === "ENOENT") return undefined;
      throw error;
    }
  }
}
