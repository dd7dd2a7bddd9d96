import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { agentsFor, cases } from "../harness/examples.ts";
import { APP, useHub } from "../harness/hub.ts";

/** The routes that were last asked for a bare SHA, of which GitHub publishes no example. */
const isBare = new Map();
const hub = await useHub({
  observe: ({ route, request }) => void isBare.set(route, request.headers.accept === "application/vnd.github.sha"),
});
const agentFor = agentsFor(hub, { confirm: "none" });
const description = JSON.parse(
  readFileSync(createRequire(import.meta.url).resolve("@octokit/openapi/generated/api.github.com.json"), "utf8"),
);

const resolve = (item) =>
  item?.$ref
    ? item.$ref
        .split("/")
        .slice(1)
        .reduce((parent, key) => parent[key], description)
    : item;

/** Makes the sandbox answer a route with the first example that GitHub publishes for it. */
function answerAsPublished(method, route, status = 200) {
  const response = resolve(description.paths[route]?.[method.toLowerCase()]?.responses[status]);
  const example = resolve(Object.values(response?.content?.["application/json"]?.examples ?? {})[0]);
  const body = example?.value?.$ref ? resolve(example.value).value : example?.value;
  if (body) hub.sandbox.inject({ method, route, status, body });
  return body;
}

test.for(cases.filter(({ facts }) => !facts.requiresPerson))(
  "$name reads GitHub's published examples",
  async ({ tool, facts, prepare }) => {
    const agent = await agentFor(facts);
    const args = await prepare(hub);
    const sent = hub.sandbox.journal.length;
    await agent.call(tool, args);
    const requests = hub.sandbox.journal.slice(sent);
    // A write's plan must fit the example's arguments, so only the write's own replies are replaced.
    const replaced = requests.filter(
      ({ mutation, route }) => mutation || (facts.effect === "read" && !isBare.get(route)),
    );
    await hub.sandbox.reset();
    await prepare(hub);

    for (const { method, route, status } of replaced) answerAsPublished(method, route, status === 304 ? 200 : status);
    const { value } = await agent.attempt(tool, args);
    // An example can be about something else than was asked for, or name ids that the sandbox does not have.
    expect([undefined, "not_found"], JSON.stringify(value)).toContain(value.error?.code);
  },
);

test("an issue keeps its published values", async () => {
  const { number, title, body, user, html_url } = answerAsPublished(
    "GET",
    "/repos/{owner}/{repo}/issues/{issue_number}",
  );
  expect(await hub.call("get_issue", { ...APP, issue_number: 1 })).toMatchObject({
    number,
    title,
    body,
    html_url,
    user: { login: user.login },
    labels: ["bug"],
    assignees: ["octocat"],
    milestone: "v1.0",
    closed_by: "octocat",
  });
});

test("a pull request keeps its published values", async () => {
  const { number, title, additions, head } = answerAsPublished("GET", "/repos/{owner}/{repo}/pulls/{pull_number}");
  expect(await hub.call("get_pull_request", { ...APP, pullNumber: 16 })).toMatchObject({
    number,
    title,
    additions,
    head: { ref: head.ref, sha: head.sha, repo: { full_name: "octocat/Hello-World" } },
    requested_reviewers: ["other_user", "octocat/justice-league"],
  });
});

test("the published file, which is not UTF-8, keeps its bytes", async () => {
  const { content, sha } = answerAsPublished("GET", "/repos/{owner}/{repo}/contents/{path}") ?? {};
  expect(await hub.call("get_file_contents", { ...APP, path: "README.md" })).toMatchObject({
    sha,
    encoding: "base64",
    content: Buffer.from(content, "base64").toString("base64"),
  });
});
