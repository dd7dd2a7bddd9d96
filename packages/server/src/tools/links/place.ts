import type { RepositoryName } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import { ifEmpty } from "../commits/refs.ts";

/** Refs that show where they end. */
const PLAIN = /^(?:[\da-f]{40}|HEAD|refs\/pull\/\d+\/(?:head|merge))(?=\/|$)/;

/**
 * Divides `fix/login/src/a.ts` into ref and path. Git forbids a branch `fix` beside `fix/login`, so at most one branch
 * and one tag can begin it; the branch wins, as on GitHub's pages. Anything else is taken for a short SHA.
 */
export async function splitPlace(
  place: string,
  repository: RepositoryName,
  github: Reader,
): Promise<{ ref?: string; path?: string }> {
  if (place === "") return {};
  const cut = (length: number, ref = place.slice(0, length)): { ref: string; path?: string } => ({
    ref,
    path: place.slice(length + 1) || undefined,
  });
  const plain = PLAIN.exec(place)?.[0];
  if (plain !== undefined) return cut(plain.length);

  const [start = "", prefix = "", kind, first] = /^(refs\/(heads|tags)\/)?([^/]*)/.exec(place) ?? [];
  const named = await Promise.all(
    (kind ? [kind] : ["heads", "tags"]).map(async (space) => {
      const refs = await github
        .rest("GET /repos/{owner}/{repo}/git/matching-refs/{ref}", { ...repository, ref: `${space}/${first}` })
        .catch(ifEmpty);
      return (refs ?? []).map(({ ref }) => ({ ref, spelt: prefix + ref.slice(`refs/${space}/`.length) }));
    }),
  );
  const found = named.flat().find(({ spelt }) => `${place}/`.startsWith(`${spelt}/`));
  return found ? cut(found.spelt.length, found.ref) : cut(start.length);
}
