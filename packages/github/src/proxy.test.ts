import { expect, test } from "vitest";
import { answer, connect, failure, openIssue, readRepo, serve } from "../test/stub.ts";

/** A proxy that refuses every tunnel, and an https address behind it that speaks no TLS. */
async function network(onTunnel = (socket) => socket.end("HTTP/1.1 407 Proxy Authentication Required\r\n\r\n")) {
  const [proxy, target] = [await serve(), await serve(answer(200, {}))];
  const tunnels = [];
  proxy.server.on("connect", (request, socket) => {
    tunnels.push(request);
    onTunnel(socket.on("error", () => {}));
  });
  return { tunnels, proxy: new URL(proxy.origin).host, target: new URL(target.origin).host };
}

test.each([
  ["HTTPS_PROXY", "http://"],
  ["https_proxy", ""],
])("%s=%sHOST is asked for a tunnel, and never shown the token", async (name, scheme) => {
  const { tunnels, proxy, target } = await network();
  const { writer } = connect(target, { env: { [name]: `${scheme}user:s3cret@${proxy}` } });
  const error = await failure(openIssue(writer));
  expect(error).toMatchObject({ code: "unavailable", message: expect.stringMatching(/407.*Nothing was written/) });
  expect(error.message).not.toContain("s3cret");
  expect(tunnels).toMatchObject([{ url: target, headers: { "proxy-authorization": `Basic ${btoa("user:s3cret")}` } }]);
  expect(tunnels[0].headers.authorization).toBeUndefined();
});

test("NO_PROXY goes around the proxy", async () => {
  const { tunnels, proxy, target } = await network();
  const { writer } = connect(target, { env: { HTTPS_PROXY: proxy, NO_PROXY: "example.com, 127.0.0.1" } });
  expect((await failure(openIssue(writer))).message).toMatch(/SSL/);
  expect(tunnels).toEqual([]);
});

test("plain http on loopback never meets a proxy", async () => {
  const { tunnels, proxy, target } = await network();
  const { reader } = connect(`http://${target}`, { env: { HTTPS_PROXY: proxy, HTTP_PROXY: proxy } });
  expect(await readRepo(reader)).toEqual({});
  expect(tunnels).toEqual([]);
});

test("a proxy or a tunnel that stays silent meets the timeout", async () => {
  const silences = [(socket) => socket.resume(), (socket) => socket.resume().write("HTTP/1.1 200 OK\r\n\r\n")];
  const errors = silences.map(async (silence) => {
    const { proxy, target } = await network(silence);
    return failure(openIssue(connect(target, { env: { HTTPS_PROXY: proxy }, timeoutMs: 200 }).writer));
  });
  const timedOut = { code: "unavailable", message: expect.stringContaining("no progress for 0.2 s") };
  expect(await Promise.all(errors)).toMatchObject([timedOut, timedOut]);
});

test("a malformed proxy is refused at once, without its password", async () => {
  const { origin } = await serve();
  expect(() => connect(origin, { env: { HTTPS_PROXY: "http://user:s3cret@:x" } })).toThrow(/^HTTPS_PROXY (?!.*s3cret)/);
});
