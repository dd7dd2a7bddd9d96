import { type Alias, isAlias, isCollection, isMap, isNode, isPair, isScalar, type Node } from "yaml";
import { MAX_ALIASED_VALUES, MAX_DEPTH, MAX_MEBIBYTES } from "./limits.ts";

/** What a node comes to once its aliases are written out. */
interface Extent {
  values: number;
  characters: number;
  depth: number;
}

/**
 * Puts its anchor's node in the place of each alias, and reports what is ambiguous or past a limit. The library's own way
 * takes quadratic time, and counts uses where it is size that matters.
 */
export function expandAliases(root: unknown, report: (node: Node, cause: string) => void): void {
  /** An anchor has no extent until its end. */
  const anchors = new Map<string, { node: Node; extent?: Extent }>();
  const repeated = { values: 0, characters: 0 };
  let isPastLimit = false;

  function follow(alias: Alias, level: number): [Node, Extent] | undefined {
    const { node, extent } = anchors.get(alias.source) ?? {};
    if (!node) report(alias, `No anchor \`&${alias.source}\` comes before this alias; quote it if it is text`);
    else if (!extent) report(alias, `The alias \`*${alias.source}\` is inside its own anchor`);
    if (!node || !extent || isPastLimit) return undefined;
    repeated.values += extent.values;
    repeated.characters += extent.characters;
    const excess = findExcess({ ...repeated, depth: level + extent.depth });
    if (excess) report(alias, `With this one, aliases ${excess}, which is the limit`);
    isPastLimit = excess !== undefined;
    return [node, extent];
  }

  /** The node that stands for `node`. Its extent is added to `parent`. */
  function expand(node: unknown, level: number, parent: Extent): unknown {
    if (!isNode(node)) return node;
    const [expanded, extent] = (isAlias(node) && follow(node, level)) || [node, measure(node, level)];
    parent.values += extent.values;
    parent.characters += extent.characters;
    parent.depth = Math.max(parent.depth, extent.depth + 1);
    return expanded;
  }

  function measure(node: Node, level: number): Extent {
    const anchor: { node: Node; extent?: Extent } = { node };
    if (node.anchor !== undefined) anchors.set(node.anchor, anchor);
    const extent = { values: 1, characters: isScalar(node) ? (node.source?.length ?? 0) : 0, depth: 0 };
    const items: unknown[] = isCollection(node) ? node.items : [];
    for (const [index, item] of items.entries()) {
      if (isPair(item)) [item.key, item.value] = [item.key, item.value].map((side) => expand(side, level + 1, extent));
      else items[index] = expand(item, level + 1, extent);
    }
    const seen = new Set<unknown>();
    for (const key of isMap(node) ? node.items.map((pair) => pair.key).filter(isScalar) : []) {
      if (seen.has(key.value)) report(key, `The key \`${String(key.value)}\` is given twice`);
      seen.add(key.value);
    }
    return (anchor.extent = extent);
  }

  expand(root, 0, { values: 0, characters: 0, depth: 0 });
}

function findExcess({ values, characters, depth }: Extent): string | undefined {
  if (values > MAX_ALIASED_VALUES) return `repeat more than ${MAX_ALIASED_VALUES.toLocaleString("en")} values`;
  if (characters > MAX_MEBIBYTES * 2 ** 20) return `repeat more than ${MAX_MEBIBYTES} MiB of text`;
  return depth > MAX_DEPTH ? `nest values more than ${MAX_DEPTH} levels deep` : undefined;
}
