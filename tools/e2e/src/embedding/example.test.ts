import { fileURLToPath } from "node:url";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { afterAll, expect, test } from "vitest";
import { createAgent } from "../harness/agent.ts";
import { APP, useHub } from "../harness/hub.ts";

const MAIN = fileURLToPath(new URL("../../../../examples/embed/src/main.ts", import.meta.url));
const TOOL = "acme_ask_for_details";
const ARGS = { ...APP, issue_number: 1, missing: ["version", "steps"] };
const BODY = "Thanks for the report. To look into it we need: version, steps.";

const hub = await useHub();
const sdk = new Client({ name: "e2e", version: "1" });
await sdk.connect(
  new StdioClientTransport({
    command: process.execPath,
    args: ["--import=tsx", "--conditions=@hubward/source", MAIN],
    env: {
      HUBWARD_HOME: process.env.HUBWARD_HOME,
      GITHUB_HOST: hub.sandbox.url,
      GITHUB_PERSONAL_ACCESS_TOKEN: hub.sandbox.token,
    },
  }),
);
const agent = await createAgent({ sdk, close: () => sdk.close() });
afterAll(agent.close);

test("the example lists its tool beside the built-in ones", () => {
  expect(agent.tools.map(({ name }) => name)).toEqual(expect.arrayContaining([TOOL, "issue_read"]));
});

test("its tool writes nothing until it is confirmed", async () => {
  expect(await agent.fail(TOOL, ARGS)).toMatchObject({ code: "confirmation_required" });
  expect(await agent.call(TOOL, { ...ARGS, confirm: false })).toMatchObject({
    written: false,
    preview: { repository: "acme/app", public: true, change: { after: { body: BODY } } },
  });
  expect(hub.mutations()).toEqual([]);

  const result = await agent.write(TOOL, ARGS);
  expect(result).toEqual({
    written: true,
    change_set: expect.any(String),
    id: expect.any(Number),
    html_url: expect.any(String),
  });
  expect(await hub.github(`GET /repos/acme/app/issues/comments/${JSON.stringify(result.id)}`)).toMatchObject({
    body: BODY,
  });
  expect(await hub.github("GET /repos/acme/app/issues/1")).toMatchObject({
    labels: expect.arrayContaining([expect.objectContaining({ name: "needs-details" })]),
  });
});

test("its own failure reaches the caller", async () => {
  await hub.github("PATCH /repos/acme/app/issues/1", { state: "closed" });
  expect(await agent.fail(TOOL, ARGS)).toEqual({
    code: "conflict",
    message: "Issue #1 is closed.",
    hint: "Reopen it first.",
  });
});
