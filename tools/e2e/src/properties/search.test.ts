import { confineQuery, Failure } from "@hubward/core/internal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { useHub } from "../harness/hub.ts";
import { runs } from "../harness/seed.ts";

const hub = await useHub();

// prettier-ignore
const PIECES = [
  "repo:acme/internal", "REPO:acme/internal", 'repo:"acme/internal"', "-repo:acme/app", "repo:acme/app", 'repo:"acme/app"', "org:acme",
  "repo:", "acme/internal", "OR", "NOT", "AND", "-", "(", ")", '"', "\\", ",", "is:open", "e", "e",
];
const query = fc
  .array(fc.tuple(fc.constantFrom(...PIECES), fc.constantFrom(" ", " ", " ", "", "\n", "\u00A0")), {
    minLength: 1,
    maxLength: 6,
  })
  .map((pieces) => pieces.flat().join(""));

/** The sandbox reads queries with a parser of its own, and no rows are filtered on the way. */
async function repositoriesFound(q, advanced) {
  const search = new URLSearchParams({ q, per_page: "100", advanced_search: String(advanced) });
  const { items } = await hub.github(`GET /search/issues?${search.toString()}`).catch((error) => {
    if (!error.message.includes("answered 422")) throw error;
    return { items: [] };
  });
  return [...new Set(items.map(({ repository_url }) => repository_url.split("/repos/")[1]))];
}

test.for([false, true])("a confined query finds nothing elsewhere (advanced: %s)", async (advanced) => {
  expect(await repositoriesFound("org:acme", advanced)).toContain("acme/internal");
  const found = new Set();
  const property = fc.asyncProperty(query, async (text) => {
    let confined;
    try {
      confined = confineQuery(text, ["acme/app"], { advanced });
    } catch (error) {
      fc.pre(!(error instanceof Failure));
      throw error;
    }
    for (const repository of await repositoriesFound(confined, advanced)) {
      found.add(repository);
      expect(repository, confined).toBe("acme/app");
    }
  });
  await fc.assert(property, runs(100));
  expect([...found]).toEqual(["acme/app"]);
});
