export function isSha(value: unknown): value is string {
  return typeof value === "string" && /^[\da-f]{40}$/.test(value);
}

/** A commit as GitHub shows one. Text that only looks like one stays whole, since it may be a secret. */
export function abbreviate(name: string, value: unknown): unknown {
  return /(^|_)(sha|oid|head|commit|commit_id)$/.test(name) && isSha(value) ? value.slice(0, 7) : value;
}
