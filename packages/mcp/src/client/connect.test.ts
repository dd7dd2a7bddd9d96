import { fileURLToPath } from "node:url";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { ASK, toy } from "../../test/toy.ts";
import { connect, serveHttp } from "../index.ts";

const OLD_SERVER = fileURLToPath(new URL("../../test/old-server.mjs", import.meta.url));

async function listen(open) {
  const server = await serveHttp({ port: 0, open });
  onTestFinished(() => server.close());
  return server;
}

describe.each(["memory", "HTTP"])("in %s", (way) => {
  test.each(["auto", "legacy", "modern"])("era %s lists, calls and answers", async (era) => {
    const service = toy();
    const target = way === "memory" ? { service } : { url: (await listen(() => ({ caller: "me", service }))).url };
    const onQuestion = vi.fn(() => ({ action: "accept", content: { name: "it" } }));
    const connection = await connect(target, { era, onQuestion });

    const tools = await connection.listTools();
    expect("outputSchema" in tools[1]).toBe(era !== "legacy");
    expect((await connection.callTool("ask")).structuredContent.answer.content).toEqual({ name: "it" });
    expect(onQuestion.mock.calls[0][0]).toEqual(ASK);
    await expect(connection.callTool("nope")).rejects.toMatchObject({ code: -32602 });
    await connection.close();
  });
});

describe("a URL", () => {
  test("gets the headers, and its refusal is told with status and body", async () => {
    const { url } = await listen(({ headers }) => new Response(`Not ${headers.get("authorization")}`, { status: 401 }));
    for (const era of ["auto", "legacy"]) {
      await expect(connect({ url: `${url}?key=secret`, headers: { Authorization: "you" } }, { era })).rejects.toThrow(
        `${url} answered HTTP 401 Unauthorized: Not you`,
      );
    }
  });

  test("that is not an MCP endpoint says so", async () => {
    const { url } = await listen(() => new Response());
    await expect(connect({ url: `${url}/nothing` })).rejects.toThrow("answered HTTP 404");
  });

  test("where nothing listens any more refuses the connection", async () => {
    const server = await listen(() => new Response());
    await server.close();
    await expect(connect({ url: server.url })).rejects.toThrow(`${server.url} refused the connection`);
  });
});

describe("a command", () => {
  test("that does not exist is not found", async () => {
    await expect(connect({ command: "no-such-server" })).rejects.toThrow(
      "The server `no-such-server` could not be started: command not found",
    );
  });

  test("that exits is reported with its status and last words", async () => {
    const args = ["-e", "console.error('x'.repeat(9000) + '\\nno token given'); process.exit(4)"];
    const { message } = await connect({ command: process.execPath, args }).catch((error) => error);
    expect(message).toMatch(/exited with status 4\. Its error output ends:\nx+\nno token given$/);
    expect(message.length).toBeLessThan(3000);
  });

  test("that dies in a call is reported too", async () => {
    const connection = await connect({ command: process.execPath, args: [OLD_SERVER] }, { era: "legacy" });
    await expect(connection.callTool("crash")).rejects.toThrow(/exited with status 9.*out of memory/s);
    await connection.close();
  });

  test.skipIf(process.platform === "win32")("behind a wrapper, old and stubborn, works and is stopped", async () => {
    vi.stubEnv("NOT_FOR_CHILDREN", "1");
    onTestFinished(() => void vi.unstubAllEnvs());
    const args = ["-c", '"$0" "$1"; exit $?', process.execPath, OLD_SERVER];
    const connection = await connect({ command: "sh", args, env: { GIVEN: "yes" } });
    expect((await connection.listTools()).map(({ name }) => name)).toEqual(["about", "crash"]);
    const { pid, env } = (await connection.callTool("about")).structuredContent;
    expect([env.GIVEN, env.NOT_FOR_CHILDREN]).toEqual(["yes", undefined]);

    await connection.close();
    await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow("ESRCH"), { timeout: 5000 });
  });
});
