import { hkdfSync } from "node:crypto";
import { EncryptJWT, errors, jwtDecrypt, type JWTPayload } from "jose";

/** Long and random, and the newest first. */
export type Secrets = [string, ...string[]];

/** Encrypts one kind of value, as a JWE. What was sealed for another purpose does not open here. */
export class Seal<Value extends JWTPayload> {
  readonly #keys: [Uint8Array, ...Uint8Array[]];

  /** The first secret seals, and any of them opens, so that one can replace another. */
  constructor([first, ...others]: Secrets, purpose: string) {
    const derive = (secret: string): Uint8Array => new Uint8Array(hkdfSync("sha256", secret, "", purpose, 32));
    this.#keys = [derive(first), ...others.map(derive)];
  }

  seal(value: Value): Promise<string> {
    return new EncryptJWT(value).setProtectedHeader({ alg: "dir", enc: "A256GCM" }).encrypt(this.#keys[0]);
  }

  /** Nothing for a text that was altered or sealed with another secret, or whose `exp` has passed. */
  async open(text: string): Promise<Value | undefined> {
    for (const key of this.#keys) {
      try {
        return (await jwtDecrypt<Value>(text, key, { keyManagementAlgorithms: ["dir"] })).payload;
      } catch (error) {
        if (!(error instanceof errors.JOSEError)) throw error;
      }
    }
    return undefined;
  }
}
