import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { pipeline } from "node:stream";
import { createServer as createTlsServer } from "node:tls";
import { startSandbox } from "@hubward/sandbox";
import { generate } from "selfsigned";
import { expect, onTestFinished, test } from "vitest";
import { scratchFile } from "../harness/guard.ts";
import { scripted } from "../proxy/scripted.ts";
import { run } from "./command.ts";

const LOOPBACK = "127.0.0.1";

async function portOf(server) {
  await once(server.listen(0, LOOPBACK), "listening");
  onTestFinished(() => void server.close());
  return server.address().port;
}

const splice = (socket, port) => pipeline(socket, connect(port, LOOPBACK), socket, () => {});

/** Puts TLS before `url`, and a network proxy before that. */
async function behindProxy(url) {
  const { private: key, cert } = await generate([{ name: "commonName", value: "sandbox" }], {
    keyType: "ec",
    algorithm: "sha256",
    extensions: [{ name: "subjectAltName", altNames: [{ type: 7, ip: LOOPBACK }] }],
  });
  const tls = await portOf(createTlsServer({ key, cert }, (socket) => splice(socket, new URL(url).port)));
  const tunnels = new Set();
  const proxy = await portOf(
    createServer().on("connect", ({ url }, socket) => {
      tunnels.add(url);
      socket.write("HTTP/1.1 200 OK\r\n\r\n");
      splice(socket, tls);
    }),
  );

  const env = { HTTPS_PROXY: `http://${LOOPBACK}:${proxy}`, NODE_EXTRA_CA_CERTS: scratchFile("ca.pem", cert) };
  return { host: `${LOOPBACK}:${tls}`, env, tunnels };
}

test("the built command reads and writes through HTTPS_PROXY", async () => {
  const sandbox = await startSandbox();
  onTestFinished(() => sandbox.close());
  const { host, env, tunnels } = await behindProxy(sandbox.url);
  const ended = await run(
    "call add_issue_comment --yes --owner acme --repo app --issue-number 1 --body Hi".split(" "),
    {
      ...env,
      GITHUB_HOST: `https://${host}`,
      GITHUB_PERSONAL_ACCESS_TOKEN: sandbox.token,
    },
  );
  expect(ended).toMatchObject({ status: 0, stdout: expect.stringContaining('"written":true') });
  expect([...tunnels]).toEqual([host]);
});

test("and reaches a server at --url through it", async () => {
  const { host, env, tunnels } = await behindProxy((await scripted()).url);
  const ended = await run(["policy", "init", "--url", `https://${host}/mcp`], env);
  expect(ended).toMatchObject({ status: 0, stdout: expect.stringContaining("write") });
  expect([...tunnels]).toEqual([host]);
});
