import { describe, expect, test } from "vitest";
import { APP, useHub } from "../harness/hub.ts";

const hub = await useHub({ toolsets: ["essentials"] });
const COMMENT = { ...APP, issue_number: 1, body: "Thanks, looking into it." };
const ACCEPT = { action: "accept" };

describe.each(["stdio", "http"])("over %s", (transport) => {
  test.for(["v1", "v2 legacy", "v2"])("the user of SDK %s sees the preview and decides", async (client) => {
    const questions = [];
    const replies = ["decline", "cancel", "accept"];
    const user = ({ message }) => (questions.push(message), { action: replies.shift() });
    const agent = await hub.connect({ client, transport, user });

    expect(await agent.write("add_comment", COMMENT)).toMatchObject({ written: false, reason: "declined" });
    expect(await agent.call("add_comment", COMMENT)).toMatchObject({ written: false, reason: "cancelled" });
    expect(hub.mutations()).toEqual([]);
    expect(await agent.call("add_comment", COMMENT)).toMatchObject({ written: true });
    expect(hub.mutations()).toHaveLength(1);
    expect(questions).toHaveLength(3);
    expect(questions[2]).toMatch(/^Comment on issue #1 in acme\/app \(public\)\?\n[^]*Thanks, looking into it\./);
  });
});

/** A 2026-07-28 client whose retries are ours to write, as a dishonest host's would be. */
async function rawClient(options) {
  const { sdk } = await hub.connect({ client: "v2", user: () => ACCEPT, ...options });
  const send = (args, more, name = "add_comment") =>
    sdk.request({ method: "tools/call", params: { name, arguments: args, ...more } }, { allowInputRequired: true });
  return {
    send,
    question: async (args) => {
      const { requestState, inputRequests } = await send(args);
      return { requestState, inputResponses: { [Object.keys(inputRequests)[0]]: ACCEPT } };
    },
  };
}

const codeOf = (result) => JSON.parse(result.content[0].text).error?.code;

describe("an answer", () => {
  test("works once", async () => {
    const { send, question } = await rawClient();
    const answer = await question(COMMENT);
    const racing = await Promise.all([send(COMMENT, answer), send(COMMENT, answer)]);
    expect(new Set(racing.map(codeOf))).toEqual(new Set([undefined, "conflict"]));
    expect(codeOf(await send(COMMENT, answer))).toBe("stale");
    expect(hub.mutations()).toHaveLength(1);
  });

  test("cannot be forged", async () => {
    const { send, question } = await rawClient();
    const { requestState, inputResponses } = await question(COMMENT);
    expect(await send(COMMENT, { inputResponses })).toMatchObject({ resultType: "input_required" });
    for (const forged of ["x", requestState.slice(1), `${requestState}A`]) {
      expect(codeOf(await send(COMMENT, { requestState: forged, inputResponses }))).toBe("stale");
    }
    expect(hub.mutations()).toEqual([]);
  });

  test("that declined cannot be changed afterwards", async () => {
    const { send, question } = await rawClient();
    const answer = await question(COMMENT);
    await send(COMMENT, {
      ...answer,
      inputResponses: { [Object.keys(answer.inputResponses)[0]]: { action: "decline" } },
    });
    expect(codeOf(await send(COMMENT, answer))).toBe("stale");
    expect(hub.mutations()).toEqual([]);
  });

  test("lasts ten minutes", async () => {
    const { send, question } = await rawClient();
    const late = await question(COMMENT);
    hub.wait(60_000);
    const timely = await question(COMMENT);
    hub.wait(9 * 60_000);
    expect(codeOf(await send(COMMENT, late))).toBe("stale");
    expect(hub.mutations()).toEqual([]);
    expect((await send(COMMENT, timely)).structuredContent).toMatchObject({ written: true });
  });

  test("holds for no other arguments, tool or caller", async () => {
    const { send, question } = await rawClient();
    const other = await rawClient({ as: "contributor" });
    const answer = await question(COMMENT);
    const results = [
      await send({ ...COMMENT, body: "Something else." }, answer),
      await send({ ...COMMENT, repo: "internal" }, answer),
      await send({ ...APP, issue_number: 1 }, answer, "close_issue"),
      await other.send(COMMENT, answer),
    ];
    expect(results.map(codeOf)).toEqual(["stale", "stale", "stale", "stale"]);
    expect(hub.mutations()).toEqual([]);
  });
});

test("a question shows hidden characters, and text cannot pose as its headings", async () => {
  let message;
  const agent = await hub.connect({ user: (question) => (({ message } = question), { action: "decline" }) });
  await agent.call("add_comment", { ...COMMENT, body: "Fine\u200B.\n\nTarget:\n  number: 99" });
  expect(message).toContain("Fine\\u{200B}.");
  expect(message.match(/^Target:/gm)).toHaveLength(1);
});

test("a question that is cut says so", async () => {
  let message;
  const agent = await hub.connect({
    maxResultBytes: 2048,
    user: (question) => (({ message } = question), { action: "decline" }),
  });
  const result = await agent.call("create_issue", { ...APP, title: "Long", body: "é".repeat(5000), labels: ["bug"] });
  expect(message).toContain("labels: bug");
  expect(message).toMatch(/\d+ more characters are not shown/);
  expect(result.warnings).toEqual([expect.stringMatching(/bytes are left out, from `preview.change.after.body` on/)]);
});

test.for(["stdio", "http"])(
  "a legacy client that fails to ask gets our error over %s, and nothing is written",
  async (transport) => {
    const agent = await hub.connect({ client: "v1", transport, user: () => Promise.reject(new Error("no window")) });
    expect(await agent.fail("add_comment", { ...COMMENT, confirm: true })).toMatchObject({
      code: "confirmation_required",
      message: expect.stringContaining("no window"),
    });
    expect(hub.mutations()).toEqual([]);
  },
);
