import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { JsonObject } from "@hubward/core/internal";
import { type Records, recordsIn } from "@hubward/proxy";
import type { Sandbox } from "@hubward/sandbox";
import { openStore } from "@hubward/store";
import { Client, StreamableHTTPClientTransport } from "@modelcontextprotocol/client";
import { onTestFinished } from "vitest";
import { z } from "zod";
import { type Running, start } from "../cli/command.ts";
import { createSchema } from "../harness/postgres.ts";

export interface Replica extends Running {
  /** Sends a call of protocol 2026-07-28 as it is, and gives the bare result, be it a question. */
  send: (name: string, args: JsonObject, more?: JsonObject) => Promise<JsonObject>;
  /** The JSON of a call's text block. */
  call: (name: string, args: JsonObject, more?: JsonObject) => Promise<JsonObject>;
}

/** Processes of the built command on one sandbox and one store. */
export interface Fleet {
  records: Records;
  server: (args?: string[], env?: Record<string, string>) => Promise<Replica>;
  /** Holds every write for review. `args` can name another policy, or another server than the built-in one. */
  proxy: (args?: string[]) => Promise<Replica>;
}

const POLICY = {
  version: "hubward-policy/v1",
  rules: [{ effects: ["write", "risky"], policy_input_mode: "review_required" }],
};
const Result = z.object({ content: z.tuple([z.object({ text: z.string() })]) });

/** The store is a new SQLite file, or a new schema in the database at `postgres`. */
export async function fleetOn(sandbox: Sandbox, postgres?: string): Promise<Fleet> {
  const folder = mkdtempSync(join(tmpdir(), "hubward-fleet-"));
  const policy = join(folder, "policy.json");
  const storeAt = postgres ? await createSchema(postgres) : join(folder, "fleet.db");
  writeFileSync(policy, JSON.stringify(POLICY));
  const store = await openStore(storeAt);
  onTestFinished(() => store.close().then(() => rmSync(folder, { recursive: true })));
  const records = recordsIn(store);
  const key = await records.keys.add({ name: "agent", role: "caller" });
  const shared = { GITHUB_HOST: sandbox.url, HUBWARD_STORE: storeAt, HUBWARD_RATE_LIMIT: "0", HUBWARD_HOME: folder };

  return {
    records,
    server: (args = [], env) => replica(start(["http", "--port", "0", ...args], { ...shared, ...env }), sandbox.token),
    proxy: (args = []) =>
      replica(
        start(["proxy", "--policy", policy, "--listen", "127.0.0.1:0", ...args], {
          ...shared,
          GITHUB_PERSONAL_ACCESS_TOKEN: sandbox.token,
        }),
        key,
      ),
  };
}

async function replica(running: Running, bearer: string): Promise<Replica> {
  const [url = ""] = /http:\S+\/mcp/.exec(await running.printed(/\/mcp\s/)) ?? [];
  const client = new Client(
    { name: "e2e", version: "1" },
    { capabilities: { elicitation: {} }, versionNegotiation: { mode: { pin: "2026-07-28" } } },
  );
  await client.connect(
    new StreamableHTTPClientTransport(new URL(url), {
      requestInit: { headers: { authorization: `Bearer ${bearer}` } },
    }),
  );
  onTestFinished(() => client.close());
  const send: Replica["send"] = (name, args, more) =>
    client.request({ method: "tools/call", params: { name, arguments: args, ...more } }, { allowInputRequired: true });
  return {
    ...running,
    send,
    call: async (...call) =>
      z.record(z.string(), z.unknown()).parse(JSON.parse(Result.parse(await send(...call)).content[0].text)),
  };
}
