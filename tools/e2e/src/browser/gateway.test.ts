import { once } from "node:events";
import { createServer } from "node:net";
import { expect, test } from "vitest";
import { scratchFile } from "../harness/guard.ts";
import { APP } from "../harness/hub.ts";
import { startGateway } from "../identity/gateway.ts";
import { inspect, ready, useBrowser } from "./harness.ts";

const { open } = useBrowser();

const RULES = [{ tools: "add_issue_comment", policy_input_mode: "review_required" }];

async function findFreePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

test("a notification's link leads through the sign-in to its call, and the page outlives a restart", async () => {
  const address = `127.0.0.1:${await findFreePort()}`;
  const github = { type: "builtin", args: ["--sandbox"] };
  const servers = scratchFile("mcp.json", JSON.stringify({ mcpServers: { github, enterprise: github } }));
  const flags = ["--servers", servers, "--listen", address, "--public-url", `http://${address}`];
  const gateway = await startGateway(RULES, flags);
  const { keys, approvals, env } = gateway;
  const agent = await gateway.connectWith(await keys.add({ name: "bot", role: "caller" }));
  const queue = async (body) =>
    JSON.parse((await agent.callTool("github__add_issue_comment", { ...APP, issue_number: 1, body })).content[0].text)
      .error;
  await queue("The first");
  const { approval_id: id } = await queue("The second");

  const page = await open(`http://${address}/dashboard/#/reviews/${id}`);
  await page.getByLabel("Reviewer key").fill(await keys.add({ name: "mona", role: "reviewer" }));
  await inspect(page, "sign-in");
  await page.getByRole("button", { name: "Sign in" }).click();
  await page.getByRole("group", { name: "Change" }).getByText("The second").waitFor();
  await page.getByLabel("Reason").fill("Once is enough");
  await ready(page, "Deny");
  await inspect(page, "signed-in");

  gateway.child.kill();
  await once(gateway.child, "exit");
  await page.getByText("The dashboard is not answering.").waitFor();
  await startGateway(RULES, flags, env);
  await page.getByRole("alert").waitFor({ state: "detached" });
  await page.getByRole("button", { name: "Deny" }).click();
  await page.getByText("mona denied this call.").waitFor();
  expect((await approvals.get(id)).review).toMatchObject({ reviewer: "mona", reason: "Once is enough" });

  await page.getByRole("link", { name: "Tools" }).click();
  await page.getByLabel("Server").selectOption("enterprise");
  await expect.poll(() => page.locator("h2").allInnerTexts()).toEqual(["enterprise"]);
  await page.locator("tr", { hasText: "add_issue_comment" }).getByRole("link").click();
  await page.getByRole("heading", { name: "In force for enterprise, github" }).waitFor();
});
