import type { Exchange } from "@hubward/sandbox";
import { expect, test } from "vitest";
import { checkExchange } from "./index.ts";

const LABEL = {
  id: 1,
  node_id: "L",
  url: "u",
  name: "bug",
  description: null,
  color: "ffffff",
  default: false,
  archived_at: null,
  archived_by: null,
};

function check(line: string, { body, status = 404, reply = {}, headers = {}, ...rest }: Record<string, unknown> = {}) {
  const [method, path] = line.replace("~", "/api/v3/repos/o/r").split(" ");
  const exchange: Exchange = {
    request: { method, url: new URL(path, "http://127.0.0.1"), headers: {}, body: body ? JSON.stringify(body) : "" },
    response: {
      status,
      headers: { "content-type": "application/json", ...headers },
      body: Buffer.from(JSON.stringify(reply)),
    },
    route: "served",
    forged: false,
    ...rest,
  };
  return checkExchange(exchange).join("\n");
}

const graphql = (query: string, reply = {}) => check("POST /api/graphql", { body: { query }, status: 200, reply });

test("sound exchanges pass", () => {
  expect(check("GET ~/labels?per_page=5", { status: 200, reply: [LABEL] })).toBe("");
  expect(check("GET ~/contents/a/b.txt?ref=x")).toBe("");
  expect(check("GET /api/v3/repositories/12/issues?page=2", { status: 200, reply: [] })).toBe("");
  expect(check("PATCH ~/issues/1", { body: { milestone: null, labels: [{ name: "bug" }] } })).toBe("");
  expect(check("GET ~/labels", { status: 403, headers: { "x-ratelimit-remaining": "0" } })).toBe("");
  expect(graphql("{ viewer { login } }", { errors: [{ type: "NOT_FOUND", message: "x" }] })).toBe("");
});

test.each([
  ["GET ~/lables", {}, "no such route"],
  ["PUT ~/labels", {}, "no such route"],
  ["GET ~/issues/one", {}, "no such route"],
  ["GET /user", { route: undefined }, "no address of the API"],
  ["GET ~/labels", { route: undefined }, "the sandbox does not serve GET /repos/{owner}/{repo}/labels"],
  ["GET ~/labels?perPage=5", {}, '"perPage" is not declared'],
  ["GET ~/labels?page=two", {}, '"page" must be integer'],
  ["GET ~/issues?state=OPEN", {}, '"state" must be equal to one of'],
  ["GET /api/v3/search/code", {}, '"q" is required'],
  ["POST ~/issues", {}, "needs a body"],
  ["POST ~/issues", { body: { body: "x" } }, "required property 'title'"],
  ["POST ~/issues", { body: { title: "x", lables: [] } }, "/lables is not declared"],
  ["POST ~/git/trees", { body: { tree: [{ path: "a", text: "x" }] } }, "/tree/0/text is not declared"],
  ["DELETE ~", { body: { sure: true } }, "takes no body"],
  ["GET ~/labels", { status: 403 }, "status 403 is not declared"],
  ["GET ~/labels", { status: 500 }, "the sandbox failed"],
  ["GET ~/labels", { status: 200, reply: [{ ...LABEL, name: null }] }, "/0/name must be string"],
  ["GET ~/labels", { status: 200, headers: { "content-type": "text/html" } }, "text/html is not declared"],
])("%s with %j is a violation", (line, options, expected) => {
  expect(check(line, options)).toContain(expected);
});

test("GraphQL documents are validated, and resolver errors count", () => {
  expect(graphql("{ viewer { nickname } }")).toContain('Cannot query field "nickname"');
  expect(graphql("{ viewer {")).toContain("Syntax Error");
  expect(graphql("{ viewer { login } }", { errors: [{ message: "Cannot return null" }] })).toContain(
    "Cannot return null",
  );
});

test("a forged reply is skipped, but not its request", () => {
  expect(check("GET ~/labels", { status: 500, forged: true })).toBe("");
  expect(check("GET ~/labels?junk=1", { status: 500, forged: true })).toContain('"junk" is not declared');
});
