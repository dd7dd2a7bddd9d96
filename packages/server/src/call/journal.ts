import type { Journal } from "@hubward/changes";
import { messageOf } from "@hubward/core/internal";
import type { Store } from "@hubward/store";

/** The server's journal. Its store is opened at the first write, so a server that only reads leaves nothing on disk. */
export class LazyJournal {
  readonly #given: Store | undefined;
  readonly #log: (line: string) => void;
  readonly #days: number | undefined;
  #opening: Promise<Journal> | undefined;
  #own: Store | undefined;
  #isMakeshift = false;

  constructor(store: Store | undefined, log: (line: string) => void, days?: number) {
    this.#days = days;
    this.#given = store;
    this.#log = log;
  }

  open(): Promise<Journal> {
    return (this.#opening ??= this.#create());
  }

  async close(): Promise<void> {
    await (await this.#opening)?.flush();
    await this.#own?.close();
  }

  async #create(): Promise<Journal> {
    const { Journal } = await import("@hubward/changes");
    const store = this.#given ?? (this.#own = await this.#openDefault());
    return new Journal(store, this.#log, { isMakeshift: this.#isMakeshift, days: this.#days });
  }

  async #openDefault(): Promise<Store> {
    const { memoryStore, openStore } = await import("@hubward/store");
    let store: Store | undefined;
    try {
      store = await openStore();
      // A file that is only readable opens without complaint.
      await store.put("writable", "", 0);
      return store;
    } catch (error) {
      await store?.close();
      this.#isMakeshift = true;
      this.#log(
        `Writes are journalled in memory only, so a restart forgets them and none can wait for \`hubward approvals\`. Set HUBWARD_HOME to a folder that can be written. ${messageOf(error)}`,
      );
      return memoryStore();
    }
  }
}
