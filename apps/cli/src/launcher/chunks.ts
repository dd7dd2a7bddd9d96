import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Script } from "node:vm";
import { readCache, writeCache } from "./code-cache.ts";

interface Module {
  exports: unknown;
}

/** build.mjs wraps each chunk in this. */
type Chunk = (module: Module, require: (name: string) => unknown, meta: Pick<ImportMeta, "dirname" | "url">) => void;

/** Loads the bundle's chunks with V8's code cache, which Node 20 has no way to do. Compiling is much of a start. */
export class Chunks {
  readonly #folder: string;
  readonly #external: (name: string) => unknown;
  readonly #loaded = new Map<string, { script: Script; module: Module }>();

  constructor(folder: string) {
    this.#folder = folder;
    this.#external = createRequire(join(folder, "hubward.js"));
  }

  readonly require = (name: string): unknown => {
    if (!name.startsWith("./")) return this.#external(name);
    const file = join(this.#folder, name);
    return (this.#loaded.get(file)?.module ?? this.#load(file)).exports;
  };

  /** For the build: keeps all that has been compiled so far. */
  saveCaches(): void {
    for (const [file, { script }] of this.#loaded) writeCache(file, script.createCachedData());
  }

  #load(file: string): Module {
    const source = readFileSync(file);
    const script = new Script(source.toString(), { filename: file, cachedData: readCache(file, source) });
    const module = { exports: {} };
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- the build gives every chunk this form
    (script.runInThisContext() as Chunk)(module, this.require, {
      dirname: this.#folder,
      url: pathToFileURL(file).href,
    });
    this.#loaded.set(file, { script, module });
    return module;
  }
}
