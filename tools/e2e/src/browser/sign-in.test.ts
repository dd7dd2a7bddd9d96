import { once } from "node:events";
import { request } from "node:http";
import { createServer } from "node:https";
import { generate } from "selfsigned";
import { expect, onTestFinished, test } from "vitest";
import { APP } from "../harness/hub.ts";
import { startIssuer } from "../harness/issuer.ts";
import { startGateway } from "../identity/gateway.ts";
import { photograph, ready, useBrowser } from "./harness.ts";

const { open } = useBrowser();
const RULE = {
  effects: "write",
  policy_input_mode: "review_required",
  reviewers: { groups: "security" },
  approvals: 2,
};

/** Takes TLS off, and hands each request to the next replica. */
async function startTerminator(replicas) {
  const { private: key, cert } = await generate([{ name: "commonName", value: "gateway.localhost" }]);
  let turn = 0;
  const server = createServer({ key, cert }, (incoming, outgoing) => {
    const { method, headers, url: path } = incoming;
    const { hostname, port } = new URL(replicas[(turn += 1) % replicas.length].url);
    const passed = request({ hostname, port, method, path, headers }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
    );
    incoming.pipe(passed.on("error", () => outgoing.destroy()));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `https://gateway.localhost:${server.address().port}`;
}

test("reviewers follow a link through the sign-in, behind TLS and two replicas", async () => {
  const replicas = [];
  const url = await startTerminator(replicas);
  const issuer = await startIssuer({ redirectUris: [`${url}/dashboard/callback`] });
  const flags = ["--sandbox", "--public-url", url, "--oidc-issuer", issuer.url, "--reviewer-groups", "reviewers"];
  const client = { HUBWARD_OIDC_CLIENT_ID: issuer.dashboard.id, HUBWARD_OIDC_CLIENT_SECRET: issuer.dashboard.secret };
  const gateway = await startGateway([RULE], flags, client);
  replicas.push(gateway, await startGateway([RULE], flags, gateway.env));
  const agent = await gateway.connectWith(await gateway.keys.add({ name: "bot", role: "caller" }));
  const comment = async () =>
    JSON.parse((await agent.callTool("add_issue_comment", { ...APP, issue_number: 1, body: "Hello" })).content[0].text);
  const link = `${url}/dashboard/#/reviews/${(await comment()).error.approval_id}`;

  const browser = (await open("about:blank")).context().browser();
  async function follow(account) {
    const page = await browser.newPage({ ignoreHTTPSErrors: true });
    onTestFinished(() => page.close());
    await page.goto(link);
    await page.getByRole("heading", { name: "Sign in to Hubward" }).waitFor();
    if (!account) return page;
    await page.getByRole("button", { name: "Sign in with your organization" }).click();
    await page.getByRole("link", { name: account, exact: true }).click();
    await page.getByRole("button", { name: "Sign out" }).waitFor();
    expect(page.url()).toBe(link);
    return page;
  }
  async function approve(page) {
    await ready(page, "Approve");
    await page.getByRole("button", { name: "Approve" }).click();
  }

  const alice = await follow("alice");
  await alice.getByText("is in no group of reviewers").waitFor();
  await photograph(alice, "no-access");
  await (await follow("bob")).getByText("cannot approve this").waitFor();

  const carol = await follow("carol");
  await approve(carol);
  await carol.getByText("You have approved this call").waitFor();
  await photograph(carol, "half-approved");
  await carol.getByRole("button", { name: "Sign out" }).click();
  await carol.getByRole("heading", { name: "Sign in to Hubward" }).waitFor();

  const mona = await follow();
  const key = await gateway.keys.add({ name: "mona", role: "reviewer", groups: ["security"] });
  await mona.getByLabel("Reviewer key").fill(key.slice(0, 40));
  await mona.keyboard.press("Enter");
  await mona.getByText("A whole one starts with").waitFor();
  await photograph(mona, "sign-in");
  await mona.getByLabel("Reviewer key").fill(` “${key}” `);
  await mona.keyboard.press("Enter");
  await mona.getByRole("button", { name: "Sign out" }).waitFor();
  await mona.reload();
  await approve(mona);
  await expect.poll(comment).toMatchObject({ written: true });

  await gateway.keys.revoke("mona", "reviewer");
  await mona.getByRole("heading", { name: "Sign in to Hubward" }).waitFor();
}, 120_000);
