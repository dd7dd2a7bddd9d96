import { EventEmitter, once } from "node:events";
import { existsSync, readFileSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { text } from "node:stream/consumers";
import { Client } from "@modelcontextprotocol/client";
import { StdioClientTransport } from "@modelcontextprotocol/client/stdio";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { BUNDLE } from "../cli/command.ts";
import { scratchFile } from "../harness/guard.ts";
import { APP, useHub } from "../harness/hub.ts";
import { fleetOn } from "./fleet.ts";

/** Emits a request's method when the sandbox has dealt with it. */
const github = new EventEmitter();
const hub = await useHub({ toolsets: ["essentials"], observe: ({ request }) => github.emit(request.method) });
const COMMENT = { ...APP, issue_number: 6, body: "Only once", confirm: true };
const WAITING = { interval: 5, timeout: 20_000 };
/** Past the wait for a request that may still land, and short of a lease's lifetime. */
const TEN_SECONDS_ON = "--import=data:text/javascript,const{now}=Date;Date.now=()=>now()+10000";

const newHome = () => join(dirname(scratchFile("file", "")), "home");
const untilSent = () => vi.waitUntil(() => hub.mutations().length > 0, WAITING);
const loseReply = (applied) => hub.sandbox.inject({ method: "POST", times: 1, connection: "hang", applied });

async function expectOneComment(result) {
  const comments = (await hub.github("GET /repos/acme/app/issues/6/comments")).filter(
    ({ body }) => body === COMMENT.body,
  );
  expect(comments).toHaveLength(1);
  expect(result).toMatchObject({ written: true, id: comments[0].id });
}

describe("`hubward stdio` with default settings", () => {
  async function serve(home, ...nodeOptions) {
    const env = { HUBWARD_HOME: home, GITHUB_HOST: hub.sandbox.url, GITHUB_PERSONAL_ACCESS_TOKEN: hub.sandbox.token };
    const args = [...nodeOptions, BUNDLE, "stdio"];
    const transport = new StdioClientTransport({ command: process.execPath, args, env, stderr: "pipe" });
    const client = new Client({ name: "e2e", version: "1" });
    const stderr = text(transport.stderr);
    await client.connect(transport);
    onTestFinished(() => client.close());
    const call = async (name, input) => JSON.parse((await client.callTool({ name, arguments: input })).content[0].text);
    return {
      call,
      comment: () => call("add_issue_comment", COMMENT),
      async killInMidWrite() {
        const writing = call("add_issue_comment", COMMENT);
        await untilSent();
        process.kill(transport.pid, "SIGKILL");
        await expect(writing).rejects.toThrow("closed");
      },
      stop: () => client.close().then(() => stderr),
    };
  }

  test("makes a private store at its first write, from which a repeat after a kill gets the result", async () => {
    const home = newHome();
    const server = await serve(home);
    expect(await server.call("get_me", {})).toMatchObject({ login: "maintainer" });
    expect(existsSync(home)).toBe(false);
    loseReply(true);
    await server.killInMidWrite();
    if (process.platform !== "win32") {
      const modes = ["", "hubward.db", "hubward.db-wal"].map((name) => statSync(join(home, name)).mode & 0o777);
      expect(modes).toEqual([0o700, 0o600, 0o600]);
    }
    // A lease that still counted would give `conflict`.
    await expectOneComment(await (await serve(home)).comment());
  });

  test("waits for a request that GitHub still has", async () => {
    const home = newHome();
    const release = hub.hold({ method: "POST" });
    await (await serve(home)).killInMidWrite();
    const repeated = (await serve(home)).comment();
    const listings = () =>
      hub.sandbox.journal.filter(({ method, path }) => method === "GET" && path.endsWith("/comments"));
    const before = listings().length;
    await vi.waitUntil(() => listings().length > before, WAITING);
    release();
    await expectOneComment(await repeated);
    expect(hub.mutations()).toHaveLength(1);
  });

  test("sends a request again that GitHub has dropped", async () => {
    const home = newHome();
    loseReply(false);
    await (await serve(home)).killInMidWrite();
    await expectOneComment(await (await serve(home, TEN_SECONDS_ON)).comment());
  });

  test("works from memory where its folder cannot be made, and says so once", async () => {
    // Nobody can make a folder inside a file, not even root.
    const server = await serve(join(scratchFile("file", ""), "home"));
    hub.sandbox.inject({ method: "POST", times: 1, connection: "reset", applied: true });
    expect(await server.comment()).toMatchObject({ error: { code: "outcome_unknown" } });
    await expectOneComment(await server.comment());
    expect(await server.call("add_issue_comment", { ...COMMENT, body: "Another" })).toMatchObject({ written: true });
    expect((await server.stop()).trim().split("\n")).toEqual([expect.stringMatching(/in memory only.*HUBWARD_HOME/)]);
  });
});

describe("a proxy before a `hubward stdio` of its own", () => {
  async function approveComment() {
    const fleet = await fleetOn(hub.sandbox);
    const pidFile = scratchFile("pid", "");
    const notePid = `import{appendFileSync}from"node:fs";appendFileSync(${JSON.stringify(pidFile)},process.pid+" ")`;
    const command = [process.execPath, `--import=data:text/javascript,${encodeURIComponent(notePid)}`, BUNDLE, "stdio"];
    const start = () => fleet.proxy(["--pass-env", "GITHUB_HOST,HUBWARD_HOME", "--", ...command]);
    const proxy = await start();
    const { approval_id } = (await proxy.call("add_issue_comment", COMMENT)).error;
    await fleet.records.approvals.decide(approval_id, "approved", "reviewer");
    return {
      proxy,
      start,
      resume: ({ call }) => call("resume_approval", { approval_id }),
      // A server that is slow to start is started more than once, and the last need not be the one in use.
      killServers: () => {
        for (const pid of readFileSync(pidFile, "utf8").match(/\d+/g)) {
          try {
            process.kill(Number(pid), "SIGKILL");
          } catch (error) {
            if (error.code !== "ESRCH") throw error;
          }
        }
      },
      readApproval: () => fleet.records.approvals.get(approval_id),
    };
  }

  test("makes an approved write once if that server is killed", async () => {
    const { proxy, resume, killServers, readApproval } = await approveComment();
    loseReply(true);
    const writing = resume(proxy);
    await untilSent();
    killServers();
    expect(await writing).toMatchObject({ error: { code: "outcome_unknown" } });
    await expectOneComment(await resume(proxy));
    expect(await readApproval()).toMatchObject({ state: "spent", outcome: { written: true } });
  });

  test("makes it once if the proxy is killed, and its server finishes alone", async () => {
    const { proxy, start, resume, readApproval } = await approveComment();
    const release = hub.hold({ method: "POST" });
    const writing = resume(proxy).catch(() => "cut off");
    await untilSent();
    proxy.child.kill("SIGKILL");
    expect((await Promise.all([writing, proxy.ended]))[0]).toBe("cut off");
    release();
    await once(github, "POST");
    await expectOneComment(await resume(await start()));
    expect(await readApproval()).toMatchObject({ state: "spent", outcome: { written: true } });
  });
});
