import { digest, isObject } from "@hubward/core/internal";
import type { Tool } from "@hubward/mcp";
import type { Store } from "@hubward/store";

type Pinned = Map<string, unknown>;

/** The definitions of one server's tools, as first seen or last accepted. */
export class Pins {
  readonly #store: Store;
  readonly #key: string;

  constructor(store: Store, server: string) {
    this.#store = store;
    this.#key = JSON.stringify(["pins", server]);
  }

  /** The names of the tools that differ from their pins. One that has no pin yet gets it now. */
  async findChanged(tools: Tool[]): Promise<Set<string>> {
    const seen = pinsOf(tools);
    return changedAmong(seen, await this.#update((old) => seen.filter(([name]) => !old.has(name))));
  }

  /** As `findChanged`, but it pins nothing. Returns nothing if no proxy has pinned this server. */
  async findHeld(tools: Tool[]): Promise<Tool[] | undefined> {
    const pins = parse(await this.#store.get(this.#key));
    if (pins.size === 0) return undefined;
    const changed = changedAmong(pinsOf(tools), pins);
    return tools.filter(({ name }) => changed.has(name));
  }

  async accept(tools: Tool[]): Promise<void> {
    await this.#update(() => pinsOf(tools));
  }

  /** Sets the pins that `choose` picks, without undoing what another process sets meanwhile, and returns them all. */
  async #update(choose: (old: Pinned) => [string, string][]): Promise<Pinned> {
    for (;;) {
      const stored = await this.#store.get(this.#key);
      const old = parse(stored);
      const chosen = choose(old);
      if (chosen.length === 0) return old;
      const pins = new Map([...old, ...chosen]);
      if (await this.#store.swap(this.#key, stored, JSON.stringify(Object.fromEntries(pins)), Infinity)) return pins;
    }
  }
}

function changedAmong(seen: [name: string, pin: string][], pins: Pinned): Set<string> {
  return new Set(seen.filter(([name, pin]) => pins.has(name) && pins.get(name) !== pin).map(([name]) => name));
}

function parse(stored = "{}"): Pinned {
  const pins: unknown = JSON.parse(stored);
  return new Map(isObject(pins) ? Object.entries(pins) : []);
}

function pinsOf(tools: Tool[]): [name: string, pin: string][] {
  return tools.map((tool) => [tool.name, pinOf(tool)]);
}

/** All that a model reads, or that the policy goes by. */
function pinOf({ title, description, inputSchema, outputSchema, annotations }: Tool): string {
  return digest({ title, description, inputSchema, outputSchema, annotations });
}
