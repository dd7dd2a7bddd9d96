import { type Sandbox, type SandboxOptions, startSandbox } from "@hubward/sandbox";
import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { checkExchange } from "../contract/index.ts";

export interface Answer {
  status: number;
  headers: Headers;
  text: string;
  json: ReturnType<typeof JSON.parse>;
}

export interface Client {
  /** Sends `"GET /user"` or the like to the REST API. `~` stands for `/repos/acme/app`. */
  (request: string, body?: unknown, headers?: Record<string, string>): Promise<Answer>;
  /** The JSON of a GET that must succeed. */
  get: (path: string) => Promise<Answer["json"]>;
  graphql: (query: string, variables?: object) => Promise<Answer["json"]>;
}

export interface Fixture {
  sandbox: () => Sandbox;
  /** A client with that user's token, or with none. */
  as: (login: string | null) => Client;
  /** The contract violations so far, which then no longer fail the test. For tests of bad requests. */
  takeViolations: () => string[];
}

/** One sandbox for a test file, reset after each test. A test that breaks GitHub's descriptions fails. */
export function useSandbox(scenario?: SandboxOptions["scenario"]): Fixture {
  let sandbox: Sandbox;
  const violations: string[] = [];
  beforeAll(async () => {
    sandbox = await startSandbox({ scenario, observe: (exchange) => violations.push(...checkExchange(exchange)) });
  });
  afterEach(async () => {
    await sandbox.reset();
    expect(violations.splice(0)).toEqual([]);
  });
  afterAll(() => sandbox.close());
  return {
    sandbox: () => sandbox,
    as: (login) => clientOf(() => sandbox, login),
    takeViolations: () => violations.splice(0),
  };
}

export function clientOf(sandbox: () => Sandbox, login: string | null): Client {
  async function send(method: string, url: string, body?: unknown, headers?: Record<string, string>): Promise<Answer> {
    const response = await fetch(new URL(url, sandbox().url), {
      method,
      redirect: "manual",
      headers: { ...(login !== null && { authorization: `Bearer ${sandbox().tokenOf(login)}` }), ...headers },
      body: body === undefined ? undefined : JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = text !== "" && response.headers.get("content-type")?.startsWith("application/json");
    const json: unknown = isJson ? JSON.parse(text) : undefined;
    return { status: response.status, headers: response.headers, text, json };
  }

  const rest = (request: string, body?: unknown, headers?: Record<string, string>): Promise<Answer> => {
    const [, method = "", path = ""] = /^(\w+) (.*)$/s.exec(request) ?? [];
    const url = path.startsWith("http") ? path : `/api/v3${path.replace(/^~/, "/repos/acme/app")}`;
    return send(method, url, body, headers);
  };
  return Object.assign(rest, {
    async get(path: string): Promise<unknown> {
      const answer = await rest(`GET ${path}`);
      expect(answer.status, `GET ${path}: ${answer.text}`).toBe(200);
      return answer.json;
    },
    graphql: async (query: string, variables?: object): Promise<unknown> =>
      (await send("POST", "/api/graphql", { query, variables })).json,
  });
}
