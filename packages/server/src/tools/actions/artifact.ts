import { Readable } from "node:stream";
import { Failure, invalidArguments, type RepositoryName } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import { MIB } from "../files/blob.ts";

/** A zip's index is at its end, so all of it is held. */
const MAX_ZIP_BYTES = 100 * MIB;
const CHUNK_BYTES = 64 * 1024;
const MAX_FILES = 50_000;
/** A first file, or the end of an empty zip. */
const ZIP_SIGNATURES = ["504b0304", "504b0506"];

export interface ArtifactName extends RepositoryName {
  artifact_id: number;
}

export interface ArtifactFile {
  path: string;
  /** Unpacked. Reading fails at the first byte beyond it, so a limit on this holds whatever the zip hides. */
  size: number;
  open: () => AsyncIterable<Buffer>;
}

export const LINK_HINT = "`actions_get` gives a link from which the user can download it.";
export const ARTIFACT = "GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}";

/** An artifact's files. Nothing is unpacked until one is opened, and nothing goes to disk. */
export async function downloadArtifact(artifact: ArtifactName, github: Reader): Promise<ArtifactFile[]> {
  const { name, size_in_bytes } = await github.rest(ARTIFACT, artifact);
  requireSize(size_in_bytes);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of await github.stream(`${ARTIFACT}/{archive_format}`, {
    ...artifact,
    archive_format: "zip",
  })) {
    requireSize((size += chunk.length));
    chunks.push(chunk);
  }
  return filesIn(Buffer.concat(chunks), name);
}

export async function filesIn(bytes: Buffer, name: string): Promise<ArtifactFile[]> {
  // With `archive: false`, a single file is uploaded as it is.
  if (!ZIP_SIGNATURES.includes(bytes.toString("hex", 0, 4)))
    return [{ path: name, size: bytes.length, open: () => Readable.from(chunksOf(bytes)) }];

  // In the bundle, a CommonJS module that is loaded late has only its default export.
  const { default: yauzl } = await import("yauzl");
  const zip = await yauzl.fromBufferPromise(bytes, { validateEntrySizes: true }).catch(damaged);
  if (zip.entryCount > MAX_FILES) throw tooLarge(`The artifact has more than ${MAX_FILES} files.`);
  const files: ArtifactFile[] = [];
  let packed = 0;
  try {
    for await (const entry of zip.eachEntry()) {
      // Files that share their bytes could make a small zip take any time to unpack.
      if ((packed += entry.compressedSize) > bytes.length) damaged();
      if (entry.fileName.endsWith("/")) continue;
      files.push({
        path: entry.fileName,
        size: entry.uncompressedSize,
        async *open() {
          try {
            yield* await zip.openReadStreamPromise(entry);
          } catch {
            damaged();
          }
        },
      });
    }
  } catch {
    damaged();
  }
  return files;
}

function* chunksOf(bytes: Buffer): Iterable<Buffer> {
  for (let at = 0; at < bytes.length; at += CHUNK_BYTES) yield bytes.subarray(at, at + CHUNK_BYTES);
}

function requireSize(bytes: number): void {
  if (bytes > MAX_ZIP_BYTES) throw tooLarge(`The artifact is larger than ${MAX_ZIP_BYTES / MIB} MiB.`);
}

function tooLarge(message: string): Failure {
  return new Failure("too_large", message, { hint: LINK_HINT });
}

/** The library's words can quote a file's name, which is other people's text. */
function damaged(): never {
  throw invalidArguments("The artifact's zip is damaged, encrypted or misstates its sizes", LINK_HINT);
}
