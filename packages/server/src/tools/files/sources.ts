import { isObject, type JsonObject, type RepositoryName } from "@hubward/core/internal";
import type { Context, Pins } from "../../operation.ts";
import { pinRef } from "../commits/refs.ts";

/** The commits that a new commit takes its content from. */
export interface Sources {
  /** By the names that the call gives them. */
  shas: Record<string, string>;
  pins: Pins;
}

export async function readSources(repository: RepositoryName, refs: string[], context: Context): Promise<Sources> {
  const earlier = earlierSources(context);
  const found = await Promise.all(
    [...new Set(refs)].map(async (ref) => {
      const { sha, pins } = await pinRef(
        context.github,
        repository,
        typeof earlier[ref] === "string" ? earlier[ref] : ref,
      );
      // A whole SHA cannot move.
      return { ref, sha, pins: sha === ref.toLowerCase() ? [] : Object.entries(pins) };
    }),
  );
  return {
    shas: Object.fromEntries(found.map(({ ref, sha }) => [ref, sha])),
    pins: Object.fromEntries(found.flatMap(({ pins }) => pins)),
  };
}

/** An interrupted attempt is recognised by what its names meant then. */
export function earlierSources({ interrupted }: Context): JsonObject {
  const sources = interrupted?.baseline.sources;
  return isObject(sources) ? sources : {};
}
