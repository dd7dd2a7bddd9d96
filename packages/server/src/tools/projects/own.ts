/** How many of a project's, or an owner's, newest things are read in search of an interrupted write's effect. */
export const MAX_NEWEST = 100;

export function isBy({ creator }: { creator?: { login: string } | null }, viewer: string): boolean {
  return creator?.login === viewer;
}

/** The baseline of a write that creates something with a number, since those only grow. */
export function lastNumber(things: { number: number }[]): number {
  return Math.max(0, ...things.map(({ number }) => number));
}
