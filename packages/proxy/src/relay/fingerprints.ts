import { digest, isObject, META } from "@hubward/core/internal";
import type { Tool } from "@hubward/mcp";
import type { Store } from "@hubward/store";

type Stored = Map<string, unknown>;

/** The definitions of one server's tools, as first seen or last accepted. */
export class Fingerprints {
  readonly #store: Store;
  readonly #key: string;

  constructor(store: Store, server: string) {
    this.#store = store;
    this.#key = JSON.stringify(["pins", server]);
  }

  /** The names of the tools that differ from their fingerprints. One that has no fingerprint yet gets it now. */
  async findChanged(tools: Tool[]): Promise<Set<string>> {
    const seen = fingerprintsOf(tools);
    return changedAmong(seen, await this.#update((old) => seen.filter(([name]) => !old.has(name))));
  }

  /** As `findChanged`, but it stores nothing. Returns nothing if no proxy has seen this server. */
  async findHeld(tools: Tool[]): Promise<Tool[] | undefined> {
    const fingerprints = parse(await this.#store.get(this.#key));
    if (fingerprints.size === 0) return undefined;
    const changed = changedAmong(fingerprintsOf(tools), fingerprints);
    return tools.filter(({ name }) => changed.has(name));
  }

  async accept(tools: Tool[]): Promise<void> {
    await this.#update(() => fingerprintsOf(tools));
  }

  /** Sets the fingerprints that `choose` picks, without undoing what another process sets meanwhile, and returns them all. */
  async #update(choose: (old: Stored) => [string, string][]): Promise<Stored> {
    for (;;) {
      const stored = await this.#store.get(this.#key);
      const old = parse(stored);
      const chosen = choose(old);
      if (chosen.length === 0) return old;
      const fingerprints = new Map([...old, ...chosen]);
      if (await this.#store.swap(this.#key, stored, JSON.stringify(Object.fromEntries(fingerprints)), Infinity))
        return fingerprints;
    }
  }
}

function changedAmong(seen: [name: string, fingerprint: string][], fingerprints: Stored): Set<string> {
  return new Set(
    seen
      .filter(([name, fingerprint]) => fingerprints.has(name) && fingerprints.get(name) !== fingerprint)
      .map(([name]) => name),
  );
}

function parse(stored = "{}"): Stored {
  const fingerprints: unknown = JSON.parse(stored);
  return new Map(isObject(fingerprints) ? Object.entries(fingerprints) : []);
}

function fingerprintsOf(tools: Tool[]): [name: string, fingerprint: string][] {
  return tools.map((tool) => [tool.name, fingerprintOf(tool)]);
}

/** All that a model reads, or that the policy goes by. */
function fingerprintOf({ title, description, inputSchema, outputSchema, annotations, _meta }: Tool): string {
  return digest({ title, description, inputSchema, outputSchema, annotations, declared: _meta?.[META.customTools] });
}
