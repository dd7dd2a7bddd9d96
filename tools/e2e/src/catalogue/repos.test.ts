import { expect, test } from "vitest";
import { agentsFor, cases } from "../harness/examples.ts";
import { useHub } from "../harness/hub.ts";

const hub = await useHub();
let typed;
const user = () => ({ action: "accept", content: typed ? { confirmation: typed } : {} });
const [elsewhere, appOnly] = [["other/app"], ["ACME/App"]].map((repos) => agentsFor(hub, { repos, user }));

/** The examples that write outside `acme/app`, or to no repository at all. */
const NOT_IN_APP = /gist|^projects_write|^(create|fork)_repository$/;

test.for(cases)("$name keeps within --repos", async (example) => {
  const { name, tool, facts } = example;
  const args = await example.prepare(hub);
  typed = example.typed;

  // No repository of the scenario is allowed: nothing of theirs comes back, and nothing is written anywhere.
  const sent = hub.sandbox.journal.length;
  const outside = await (await elsewhere(facts)).attempt(tool, args);
  expect(hub.mutations()).toEqual([]);
  expect(hub.sandbox.journal.slice(sent).filter(({ path }) => /\/repos\/(?!other\/)/.test(path))).toEqual([]);
  if (!outside.isError) expect(JSON.stringify(outside.value)).not.toMatch(/acme\/(app|internal)|outsider\/app/);
  if (args.owner && args.repo) expect(outside.value).toMatchObject({ error: { code: "repo_not_allowed" } });

  // One is allowed: its calls work, and say nothing of its private neighbour.
  const inside = await (await appOnly(facts)).attempt(tool, args);
  if (!inside.isError) expect(JSON.stringify(inside.value)).not.toMatch(/acme\/internal|Confidential/);
  const isInApp = args.owner === "acme" && args.repo === "app" && !NOT_IN_APP.test(name);
  if (isInApp) expect(inside.value.error).toBeUndefined();
  else if (inside.isError) expect(inside.value.error.code).toBe("repo_not_allowed");
  expect(
    hub
      .mutations()
      .filter(
        ({ path }) =>
          !/^\/api\/(graphql|v3\/(repos\/acme\/app\b|repositories|notifications\/threads|user\/starred\/acme\/app))/.test(
            path,
          ),
      ),
  ).toEqual([]);
});
