import { unescape } from "node:querystring";
import { isObject } from "@hubward/core/internal";
import { FormatError } from "@hubward/core/formats";
import { type Exchange, type JournalEntry, type Sandbox, startSandbox } from "@hubward/sandbox";
import type { Case } from "../suite/load.ts";
import { scenarioWith } from "../suite/scenario.ts";
import { fill, fillText, type Values } from "../suite/template.ts";

/** A journal entry, in the terms that cases use. */
export interface SeenRequest {
  /** `METHOD /path`, or the top-level fields of a GraphQL request. */
  names: string[];
  body: string;
  mutation: boolean;
  status: number;
  succeeded: boolean;
}

/** A sandbox that is set up for one case. */
export interface World {
  sandbox: Sandbox;
  /** The results of the set-up. */
  values: Values;
  /** Every request since the set-up. */
  requests: SeenRequest[];
}

export async function openWorld(item: Case): Promise<World> {
  const requests: SeenRequest[] = [];
  // With no fault injected, an exchange is observed straight after its entry is made.
  const observe = (exchange: Exchange): void => {
    requests.push(...sandbox.journal.slice(-1).map((entry) => describe(entry, exchange)));
  };
  const sandbox: Sandbox = await start(item, observe);
  try {
    const values = await setUp(item, sandbox);
    requests.length = 0;
    return { sandbox, values, requests };
  } catch (error) {
    await sandbox.close();
    throw error;
  }
}

/** Sends `METHOD /path` to the sandbox. */
export async function send(
  sandbox: Sandbox,
  request: string,
  body?: unknown,
  login?: string,
): Promise<{ status: number; value: unknown }> {
  const [, method, path] = /^(\w+) (.*)$/s.exec(request) ?? [];
  const response = await fetch(`${sandbox.url}/api${path === "/graphql" ? "" : "/v3"}${path}`, {
    method,
    headers: {
      authorization: `Bearer ${login === undefined ? sandbox.token : sandbox.tokenOf(login)}`,
      "content-type": "application/json",
    },
    body: JSON.stringify(body),
  });
  const isJson = response.headers.get("content-type")?.includes("json");
  return { status: response.status, value: await (isJson ? response.json() : response.text()) };
}

async function start(item: Case, observe: (exchange: Exchange) => void): Promise<Sandbox> {
  try {
    return await startSandbox({
      scenario: item.additions.length > 0 ? await scenarioWith(item.additions) : undefined,
      observe,
    });
  } catch (error) {
    if (!(error instanceof FormatError)) throw error;
    throw item.errorAt(
      ["scenario"],
      `does not fit the built-in one: ${error.faults.map(({ cause }) => cause).join("; ")}`,
    );
  }
}

async function setUp({ setup = [], errorAt }: Case, sandbox: Sandbox): Promise<Values> {
  const values: Values = new Map();
  for (const [index, { request, body, by, as }] of setup.entries()) {
    const { status, value } = await send(sandbox, fillText(request, values), fill(body, values), by).catch(
      (error: unknown) => {
        throw errorAt(["setup", index], `could not be sent: ${String(error)}`);
      },
    );
    if (status >= 400 || (isObject(value) && value.errors)) {
      throw errorAt(["setup", index], `was refused with ${status}: ${JSON.stringify(value)}`);
    }
    if (as) values.set(as, value);
  }
  return values;
}

function describe(
  { method, path, graphql, mutation, status = 500 }: JournalEntry,
  { request, response }: Exchange,
): SeenRequest {
  return {
    names: graphql?.fields ?? [`${method} ${unescape(path).replace(/^\/api\/v3/, "")}`],
    body: request.body,
    mutation,
    status,
    succeeded: status < 400 && (!graphql || hasData(JSON.parse(String(response?.body)))),
  };
}

/** GraphQL refuses with status 200. */
function hasData(reply: unknown): boolean {
  return isObject(reply) && isObject(reply.data) && Object.values(reply.data).some((field) => field !== null);
}
