import type { Rate } from "@hubward/core/formats";

/** For 95%. */
const Z = 1.959964;

export interface Difference {
  value: number;
  low: number;
  high: number;
}

/**
 * A rate with its Wilson interval. Repeats of a case are not independent, so the interval is that of `cases`
 * observations: repeating sharpens the rate but never narrows the interval.
 */
export function rate(count: number, total: number, cases = total): Rate | undefined {
  if (total === 0) return undefined;
  const value = count / total;
  const centre = (value * cases + Z ** 2 / 2) / (cases + Z ** 2);
  const reach = (Z * Math.sqrt(cases * value * (1 - value) + Z ** 2 / 4)) / (cases + Z ** 2);
  return { count, total, value, low: count === 0 ? 0 : centre - reach, high: count === total ? 1 : centre + reach };
}

/** The mean of paired differences from -1 to 1, with Agresti and Min's interval (2005), which holds up with few pairs. */
export function pairedDifference(differences: number[]): Difference {
  const pairs = differences.length + 2;
  const centre = sum(differences) / pairs;
  const reach = Z * Math.sqrt(((sum(differences.map((d) => d * d)) + 1) / pairs - centre ** 2) / pairs);
  return {
    value: sum(differences) / differences.length,
    low: Math.max(-1, centre - reach),
    high: Math.min(1, centre + reach),
  };
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

/** `Map.groupBy` came with Node 21. */
export function groupBy<Item>(items: Item[], keyOf: (item: Item) => string): Map<string, [Item, ...Item[]]> {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const item of items) {
    const group = groups.get(keyOf(item));
    if (group) group.push(item);
    else groups.set(keyOf(item), [item]);
  }
  return groups;
}
