import assert from "node:assert/strict";
import { fileURLToPath } from "node:url";
import type { JsonObject } from "@hubward/core/internal";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { z } from "zod";
import type { Place } from "./place.ts";

const COMMAND = fileURLToPath(new URL("../../../../apps/cli/dist/hubward.js", import.meta.url));
/** What it takes to reach GitHub from behind a company's proxy. No other setting is passed on. */
const NETWORK = /^(?:https?_proxy|no_proxy|NODE_EXTRA_CA_CERTS)$/i;

/** Calls that are all about the scratch repository. */
export interface Session {
  /** The result, or else the `error`. */
  attempt: (tool: string, args?: JsonObject) => Promise<JsonObject>;
  call: (tool: string, args?: JsonObject) => Promise<JsonObject>;
  /** Previews a write, and then confirms it. */
  write: (tool: string, args: JsonObject) => Promise<JsonObject>;
  close: () => Promise<void>;
}

const Content = z.tuple([z.object({ text: z.string() })]);
const Json = z.record(z.string(), z.unknown());

export async function openSession({ host, token, owner, repo }: Place): Promise<Session> {
  const network = Object.entries(process.env).filter(([name]) => NETWORK.test(name));
  const client = new Client({ name: "smoke", version: "1" });
  await client.connect(
    new StdioClientTransport({
      command: process.execPath,
      // Its writes have no place in the journal of whoever runs it.
      args: [COMMAND, "stdio", "--store=memory", "--toolsets=all", `--repos=${owner}/${repo}`, `--gh-host=${host}`],
      env: {
        ...Object.fromEntries(network.map(([name, value = ""]) => [name, value])),
        GITHUB_PERSONAL_ACCESS_TOKEN: token,
      },
    }),
  );
  // From here on the client checks each result against its output schema.
  await client.listTools();

  const attempt: Session["attempt"] = async (name, args) => {
    const { content } = await client.callTool({ name, arguments: { owner, repo, ...args } });
    return Json.parse(JSON.parse(Content.parse(content)[0].text));
  };
  const call: Session["call"] = async (name, args) => {
    const result = await attempt(name, args);
    if (result.error) throw new Error(`${name}: ${JSON.stringify(result.error)}`);
    return result;
  };
  return {
    attempt,
    call,
    async write(name, args) {
      const { written, reason } = await call(name, { ...args, confirm: false });
      assert.deepEqual({ written, reason }, { written: false, reason: "preview" });
      const result = await call(name, { ...args, confirm: true });
      assert.deepEqual({ written: result.written, failed: result.failed }, { written: true, failed: undefined });
      return result;
    },
    close: () => client.close(),
  };
}
