import { createHash } from "node:crypto";
import { readFileSync, writeFileSync } from "node:fs";

const SEAL_BYTES = 32;

/**
 * What V8 compiled from `file`, if the build left it there for this very source and this Node. It is only ever read
 * from beside the source, so whoever can plant one could as well change the program.
 */
export function readCache(file: string, source: Buffer): Buffer | undefined {
  let sealed: Buffer;
  try {
    sealed = readFileSync(`${file}.cache`);
  } catch {
    return undefined;
  }
  const code = sealed.subarray(SEAL_BYTES);
  return seal(source, code).equals(sealed.subarray(0, SEAL_BYTES)) ? code : undefined;
}

export function writeCache(file: string, code: Buffer): void {
  writeFileSync(`${file}.cache`, Buffer.concat([seal(readFileSync(file), code), code]));
}

/** V8 itself compares only the length of the source, and does not notice a damaged cache. */
function seal(source: Buffer, code: Buffer): Buffer {
  const { version, versions, platform, arch } = process;
  return createHash("sha256")
    .update(`${version} ${versions.v8} ${platform} ${arch}`)
    .update(source)
    .update(code)
    .digest();
}
