export type Headers = Record<string, string | undefined>;

export interface Reply {
  status: number;
  /** By lower-case name. */
  headers: Headers;
  /** Decompressed. Empty when `stream` is set. */
  body: Buffer;
  /** The body of a successful download. */
  stream?: AsyncIterable<Uint8Array>;
  /** Where a link leads. */
  address?: URL;
  /** Takes this reply out of the cache. */
  forget?(): void;
}

/** The body as JSON, or `undefined` if it is anything else. */
export function parseJson({ body }: Reply): unknown {
  try {
    return JSON.parse(body.toString());
  } catch {
    return undefined;
  }
}
