import { defaultScenario } from "@hubward/sandbox";
import { describe, expect, test } from "vitest";
import { useSandbox } from "./client.ts";

describe("on every route", () => {
  const { as, sandbox, takeViolations } = useSandbox({
    ...defaultScenario,
    users: [...defaultScenario.users, { login: "reader", scopes: ["read:org"] }],
  });
  const [maintainer, outsider, anonymous] = [as("maintainer"), as("outsider"), as(null)];

  test("a token names its user and its scopes", async () => {
    expect(sandbox().token).toMatch(/^ghp_\w{36}$/);
    expect(sandbox().token).toBe(sandbox().tokenOf("Maintainer"));
    expect((await maintainer.get("/user")).login).toBe("maintainer");
    expect((await as("reader")("HEAD /")).headers.get("x-oauth-scopes")).toBe("read:org");
    expect(() => sandbox().tokenOf("nobody")).toThrow('no user "nobody"');
  });

  test("bad credentials fail even where none are needed", async () => {
    const { status, json } = await anonymous("GET ~", undefined, { authorization: "token ghp_wrong" });
    expect([status, json.message]).toEqual([401, "Bad credentials"]);
  });

  test("anonymous callers read public repositories and nothing more", async () => {
    expect((await anonymous.get("~")).full_name).toBe("acme/app");
    expect((await anonymous("GET /user")).status).toBe(401);
    expect((await anonymous("POST ~/issues", { title: "x" })).status).toBe(401);
    expect((await anonymous.graphql("{ viewer { login } }")).status).toBe("401");
  });

  test("a private repository is not found by those who cannot see it", async () => {
    const { id } = await maintainer.get("/repos/acme/internal");
    const { node_id } = await maintainer.get("/repos/acme/internal/issues/1");
    for (const client of [outsider, anonymous]) {
      expect((await client("GET /repos/acme/internal/issues")).status).toBe(404);
      expect((await client(`GET /repositories/${id}`)).status).toBe(404);
    }
    const { data, errors } = await outsider.graphql("query($id: ID!) { node(id: $id) { id } }", { id: node_id });
    expect([data.node, errors[0].type]).toEqual([null, "NOT_FOUND"]);
  });

  test("a token without a repository scope cannot write", async () => {
    expect((await as("reader")("POST ~/issues", { title: "x" })).status).toBe(404);
  });

  test("an unchanged reply is a 304, which is free", async () => {
    const first = await maintainer("GET ~/issues/1");
    const condition = { "if-none-match": first.headers.get("etag") ?? "" };
    const second = await maintainer("GET ~/issues/1", undefined, condition);
    expect([second.status, second.headers.get("x-ratelimit-used")]).toEqual([304, "1"]);
    await maintainer("PATCH ~/issues/1", { title: "Changed" });
    const third = await maintainer("GET ~/issues/1", undefined, condition);
    expect([third.status, third.headers.get("x-ratelimit-used")]).toEqual([200, "3"]);
  });

  test("links lead through every page, by repository id", async () => {
    const numbers = [];
    let next: string | undefined = "~/issues?state=all&per_page=5";
    while (next) {
      const { json, headers } = await maintainer(`GET ${next}`);
      numbers.push(...json.map((issue) => issue.number));
      next = /<([^>]+)>; rel="next"/.exec(headers.get("link") ?? "")?.[1];
      expect(next ?? "/repositories/1/").toMatch(/\/repositories\/\d+\//);
    }
    expect(numbers.length).toBeGreaterThan(10);
    expect(numbers).toEqual((await maintainer.get("~/issues?state=all&per_page=100")).map((issue) => issue.number));
    expect((await maintainer("GET ~/labels")).headers.get("link")).toBeNull();
  });

  test("names ignore case, and a former name redirects", async () => {
    expect((await maintainer.get("/repos/ACME/App")).full_name).toBe("acme/app");
    const read = await maintainer("GET /repos/acme/cart/issues/1");
    expect(read.status).toBe(301);
    expect((await maintainer.get(read.headers.get("location") ?? "")).number).toBe(1);
    expect((await maintainer("POST /repos/acme/cart/issues", { title: "x" })).status).toBe(307);
  });

  test("bad requests get GitHub's answers", async () => {
    expect((await maintainer("GET /nowhere")).json).toMatchObject({ message: "Not Found", status: "404" });
    expect((await maintainer("GET ~/issues/")).status).toBe(404);
    expect((await maintainer("GET ~/labels/%E0%A4%A")).status).toBe(404);
    expect((await maintainer("GET ~", undefined, { "x-github-api-version": "1999-01-01" })).status).toBe(400);
    expect((await maintainer("GET ~", undefined, { "user-agent": "" })).status).toBe(403);
    expect((await maintainer("POST ~/issues", {})).json.message).toContain(`"title" wasn't supplied`);
    expect((await maintainer("POST ~/issues", { title: "x", labels: "bug" })).status).toBe(422);
    expect(takeViolations()).not.toEqual([]);
  });

  test("connections need a page size, and page in both directions", async () => {
    const issues = (args: string, fields = "nodes { number } pageInfo { hasNextPage endCursor }") =>
      maintainer.graphql(`{ repository(owner: "acme", name: "app") { issues${args} { ${fields} } } }`);
    const { pageInfo } = (await issues("(first: 2)")).data.repository.issues;
    expect(pageInfo.hasNextPage).toBe(true);
    const second = await issues(`(first: 2, after: "${pageInfo.endCursor}")`);
    expect(second.data.repository.issues.nodes).toEqual([{ number: 3 }, { number: 4 }]);
    expect((await issues("(last: 1)")).data.repository.issues.nodes).toEqual([{ number: 12 }]);
    expect((await issues("", "totalCount")).data.repository.issues.totalCount).toBe(12);
    expect((await issues('(first: 1, after: "junk")')).errors[0].type).toBe("INVALID_CURSOR_ARGUMENTS");
    expect(takeViolations()).toEqual([]);
    expect((await issues("")).errors[0].type).toBe("MISSING_PAGINATION_BOUNDARIES");
    expect((await issues("(first: 101)")).errors[0].type).toBe("EXCESSIVE_PAGINATION");
    expect(takeViolations()).toHaveLength(2);
  });
});

describe("rate limits", () => {
  const { as } = useSandbox({
    version: 1,
    users: [{ login: "one" }, { login: "two" }],
    rateLimits: { core: 2, graphql: 1 },
  });

  test("are counted for each user and resource", async () => {
    const one = as("one");
    await one.get("/user");
    await one.get("/user");
    const { status, headers } = await one("GET /user");
    expect([status, headers.get("x-ratelimit-remaining")]).toEqual([403, "0"]);
    expect(Number(headers.get("x-ratelimit-reset")) * 1000).toBeGreaterThan(Date.now());
    expect((await one.get("/rate_limit")).resources.core).toMatchObject({ limit: 2, used: 2 });
    expect((await as("two")("GET /user")).status).toBe(200);
    expect((await one.graphql("{ rateLimit { remaining } }")).data.rateLimit.remaining).toBe(0);
    expect((await one.graphql("{ viewer { login } }")).errors[0].type).toBe("RATE_LIMITED");
  });
});
