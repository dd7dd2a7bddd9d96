/** Short-lived memory. Each operation is atomic, so that processes which share a store cannot both win a race. */
export interface Store {
  put(key: string, value: string, lifetimeMs: number): Promise<void>;
  get(key: string): Promise<string | undefined>;
  /** Removes the value and returns it, to one caller only. */
  take(key: string): Promise<string | undefined>;
  /** Adds one to a counter, which lives for `lifetimeMs` from its first count, and returns the new count. */
  count(key: string, lifetimeMs: number): Promise<number>;
}
