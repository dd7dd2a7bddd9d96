import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deflateSync } from "node:zlib";
import { codeOf } from "@hubward/core/internal";
import { unprocessable } from "../world/refusal.ts";
import type { GitHost, GitResult } from "./host.ts";

const MAX_WAITING_BYTES = 16 * 1024 * 1024;

/** A bare repository on disk. Most are never shown to git, so files are written only when it is about to look. */
export class GitFolder {
  readonly path: string;
  readonly #host: GitHost;
  readonly #added = new Set<string>();
  readonly #waiting = new Map<string, Buffer[]>();
  #waitingBytes = 0;
  #exists = false;

  constructor(host: GitHost, path: string, clone?: string) {
    this.#host = host;
    this.path = path;
    if (clone === undefined) return;
    // Without `--no-local`, a clone would make hard links to the user's files.
    const { status, stderr } = host.run(["clone", "--bare", "--quiet", "--template=", "--no-local", "--", clone, path]);
    if (status !== 0) throw unprocessable(`git says: ${stderr.split("\n")[0]}`);
    this.#exists = true;
  }

  /** Adds a loose object, which spares a process for each blob, tree and commit. */
  add(sha: string, header: Buffer, content: Buffer): void {
    if (this.#added.has(sha)) return;
    this.#added.add(sha);
    this.#waiting.set(sha, [header, content]);
    this.#waitingBytes += content.length;
    if (this.#waitingBytes > MAX_WAITING_BYTES) this.#flush();
  }

  run(args: string[], input?: string): GitResult {
    this.#flush();
    return this.#host.run(["--bare", `--git-dir=${this.path}`, ...args], input);
  }

  #flush(): void {
    if (!this.#exists) this.#create();
    for (const [sha, parts] of this.#waiting) {
      const folder = join(this.path, "objects", sha.slice(0, 2));
      mkdirSync(folder, { recursive: true });
      try {
        writeFileSync(join(folder, sha.slice(2)), deflateSync(Buffer.concat(parts), { level: 1 }), { flag: "wx" });
      } catch (error) {
        // A merge may have left the same object there.
        if (codeOf(error) !== "EEXIST") throw error;
      }
    }
    this.#waiting.clear();
    this.#waitingBytes = 0;
  }

  /** All that gitrepository-layout(5) asks of a repository. */
  #create(): void {
    for (const name of ["objects", "refs"]) mkdirSync(join(this.path, name), { recursive: true });
    writeFileSync(join(this.path, "HEAD"), "ref: refs/heads/main\n");
    this.#exists = true;
  }
}
