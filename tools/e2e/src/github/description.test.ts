import { createRequire } from "node:module";
import { createGitHub, resolveHost } from "@hubward/github";
import { expect, onTestFinished, test } from "vitest";
import { replay } from "./replay.ts";

const description = createRequire(import.meta.url)("@octokit/openapi/generated/api.github.com.json");
const resolve = (node) =>
  node?.$ref
    ?.split("/")
    .slice(1)
    .reduce((parent, key) => parent[key], description) ?? node;

/** A value for each parameter and body member of an operation, and the request that they should make. */
function example(template, method, operation) {
  const parameters = (operation.parameters ?? []).map(resolve);
  const valuesIn = (place) =>
    Object.fromEntries(
      parameters.filter((one) => one.in === place).map((one) => [one.name, one["x-multi-segment"] ? "a/b" : "a"]),
    );
  const [path, query] = [valuesIn("path"), valuesIn("query")];
  const schema = resolve(resolve(operation.requestBody)?.content["application/json"].schema);
  const members = Object.keys(schema?.properties ?? {}).filter((name) => !(name in path));
  const body = Object.fromEntries(members.map((name) => [name, "a"]));
  const search = new URLSearchParams(query).toString();
  return {
    params: { ...path, ...query, ...body },
    expected: [
      method,
      template.replaceAll(/\{(\w+)\}/g, (_, name) => path[name]) + (search && `?${search}`),
      members.length > 0 ? body : "",
    ],
  };
}

test("every route in GitHub's description gets each of its parameters in the right place", async () => {
  const { url, requests, close } = await replay([]);
  const github = createGitHub({ host: resolveHost(url), userAgent: "hubward-test", env: {} });
  onTestFinished(() => github.close().then(close));

  for (const [template, operations] of Object.entries(description.paths)) {
    for (const [verb, operation] of Object.entries(operations)) {
      if (operation.requestBody && !resolve(operation.requestBody).content["application/json"]) continue;
      const route = `${verb.toUpperCase()} ${template}`;
      const { params, expected } = example(template, verb.toUpperCase(), operation);
      await expect(github.writer({}).rest(route, params), route).rejects.toMatchObject({ status: 404 });
      const { method, path, body } = requests.at(-1);
      expect([method, path, body], route).toEqual(expected);
    }
  }
  expect(requests.length).toBeGreaterThan(1200);
});
