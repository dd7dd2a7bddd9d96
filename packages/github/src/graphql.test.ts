import { expect, test } from "vitest";
import { answer, failure, stub } from "../test/stub.ts";

const QUERY = { kind: "query", name: "Me", text: "query Me{viewer{login}}" };
const MUTATION = {
  kind: "mutation",
  name: "Star",
  text: "mutation Star($input:AddStarInput!){addStar(input:$input){starrable{id}}}",
};
const failing = (error, data, headers) => answer(200, { data, errors: [{ message: "Its words", ...error }] }, headers);

test("a query is posted with its variables and features, and tried again like any read", async () => {
  const { reader, seen } = await stub(answer(502), answer(200, { data: { viewer: { login: "maintainer" } } }));
  const data = await reader.graphql(QUERY, { a: 1, b: undefined }, { features: ["sub_issues", "issue_types"] });
  expect(data).toEqual({ viewer: { login: "maintainer" } });
  expect(seen[1]).toMatchObject({ url: "/api/graphql", headers: { "graphql-features": "sub_issues,issue_types" } });
  expect(JSON.parse(seen[1].body)).toEqual({ query: QUERY.text, variables: { a: 1 } });
});

test.each([MUTATION, { ...MUTATION, kind: "query" }])(
  "a reader refuses a mutation marked as $kind",
  async (document) => {
    const { reader, seen } = await stub(answer(200, { data: {} }));
    expect((await failure(reader.graphql(document, {}))).message).toMatch(/only reads/);
    expect(seen).toEqual([]);
  },
);

test("without a token GraphQL is not tried", async () => {
  const { github, seen } = await stub(answer(200, { data: {} }));
  expect((await failure(github.reader({}).graphql(QUERY, {}))).code).toBe("unauthenticated");
  expect(seen).toEqual([]);
});

test.each([
  [{ type: "NOT_FOUND" }, "not_found", "not_found"],
  [{ type: "FORBIDDEN" }, "forbidden", "forbidden"],
  [{ type: "INSUFFICIENT_SCOPES" }, "forbidden", "forbidden"],
  [{ type: "STALE_DATA" }, "stale", "stale"],
  [{ type: "UNPROCESSABLE" }, "invalid_arguments", "invalid_arguments"],
  [{ type: "MAX_NODE_LIMIT_EXCEEDED" }, "too_large", "too_large"],
  [{ type: "RATE_LIMITED" }, "rate_limited", "rate_limited"],
  [{ type: "RATE_LIMIT" }, "rate_limited", "rate_limited"],
  [{ extensions: { problems: [] } }, "invalid_arguments", "invalid_arguments"],
  [{ extensions: { code: "undefinedField" } }, "unavailable", "unavailable"],
  [{ type: "SERVICE_UNAVAILABLE" }, "unavailable", "outcome_unknown"],
  [{}, "unavailable", "outcome_unknown"],
])("%j is %s for a query and %s for a mutation", async (error, ofQuery, ofMutation) => {
  const { github, seen } = await stub(failing({ ...error, path: ["field"] }, { field: null }));
  const message = expect.stringContaining("Its words");
  expect(await failure(github.reader({ token: "a" }).graphql(QUERY, {}))).toMatchObject({ code: ofQuery, message });
  expect(await failure(github.writer({ token: "b" }).graphql(MUTATION, {}))).toMatchObject({
    code: ofMutation,
    message,
  });
  expect(seen).toHaveLength(2);
});

test("a reply with neither data nor errors is no success", async () => {
  const { writer } = await stub(answer(200, { data: null }));
  expect((await failure(writer.graphql(QUERY, {}))).code).toBe("unavailable");
  expect((await failure(writer.graphql(MUTATION, {}))).code).toBe("outcome_unknown");
});

test("a row that failed is a warning", async () => {
  const data = { search: { nodes: [{ id: "a" }, null] } };
  const { reader, warnings } = await stub(failing({ type: "FORBIDDEN", path: ["search", "nodes", 1] }, data));
  expect(await reader.graphql(QUERY, {})).toEqual(data);
  expect(warnings).toEqual(["GitHub left out part of the answer: Its words"]);
});

test("any other field that failed is an error, unless a partial answer will do", async () => {
  const data = { repository: { id: "a", issue: null } };
  const { reader, warnings } = await stub(failing({ type: "NOT_FOUND", path: ["repository", "issue"] }, data));
  expect((await failure(reader.graphql(QUERY, {}))).code).toBe("not_found");
  expect(await reader.graphql(QUERY, {}, { partial: true })).toEqual(data);
  expect(warnings).toHaveLength(1);
});

test("a mutation whose result is partly hidden was still made", async () => {
  const data = { addStar: { starrable: null } };
  const { writer, warnings } = await stub(failing({ type: "FORBIDDEN", path: ["addStar", "starrable"] }, data));
  expect(await writer.graphql(MUTATION, {})).toEqual(data);
  expect(warnings).toHaveLength(1);
});

test.each([
  ["is refused beside an empty payload", ["addStar"], { addStar: { starrable: null } }, "forbidden"],
  ["lost its whole result", ["addStar", "starrable", "id"], { addStar: null }, "outcome_unknown"],
  ["is refused after another was made", ["second"], { first: { id: "a" }, second: null }, "outcome_unknown"],
])("a mutation that %s", async (_, path, data, code) => {
  const { writer } = await stub(failing({ type: "FORBIDDEN", path }, data));
  expect((await failure(writer.graphql(MUTATION, {}))).code).toBe(code);
});

test("GraphQL's spent limit leaves REST alone", async () => {
  const reset = String(Math.ceil(Date.now() / 1000) + 600);
  const headers = { "x-ratelimit-remaining": "0", "x-ratelimit-resource": "graphql", "x-ratelimit-reset": reset };
  const { reader, seen } = await stub(failing({ type: "RATE_LIMITED" }, undefined, headers), answer(200, {}));
  await failure(reader.graphql(QUERY, {}));
  expect((await failure(reader.graphql(QUERY, {}))).code).toBe("rate_limited");
  await reader.rest("GET /user", {});
  expect(seen.map(({ url }) => url)).toEqual(["/api/graphql", "/user"]);
});
