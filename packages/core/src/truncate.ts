/** At most the first `length` code units of `text`, without half a character at the end. */
export function truncate(text: string, length: number): string {
  return text.slice(0, Math.max(length, 0)).replace(/\p{Surrogate}$/u, "");
}
