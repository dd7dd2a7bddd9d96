/** The commonest of `words` and how often it comes, as `uniq -c` puts it. */
export function commonest(words: string[]): string {
  const counts = new Map<string, number>();
  for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  const [word, count] = [...counts].toSorted(([, a], [, b]) => b - a)[0] ?? [];
  return `${count} ${word}`;
}

export function hoursBetween(from: string, to: string): number {
  return (Date.parse(to) - Date.parse(from)) / 3_600_000;
}
