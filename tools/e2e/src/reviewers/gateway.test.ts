import { startSandbox } from "@hubward/sandbox";
import { expect, onTestFinished, test } from "vitest";
import { runHere } from "../cli/here.mjs";
import { APP } from "../harness/hub.ts";
import { startGateway } from "../identity/gateway.ts";

const COMMENT = { ...APP, issue_number: 1, body: "Hello" };
const READS = { effects: "read", policy_input_mode: "allow" };

async function sitDown(rules) {
  const sandbox = await startSandbox();
  onTestFinished(() => sandbox.close());
  const github = { GITHUB_HOST: sandbox.url, GITHUB_PERSONAL_ACCESS_TOKEN: sandbox.token };
  const gateway = await startGateway([...rules, READS], ["--public-url", "https://gateway.example"], github);
  const agent = await gateway.connectWith(await gateway.keys.add({ name: "bot", role: "caller" }));
  return {
    ...gateway,
    sandbox,
    call: async (tool, args) => JSON.parse((await agent.callTool(tool, args)).content[0].text),
  };
}

test("two reviewers decide from terminals that have no store", async () => {
  const terms = { reviewers: { groups: "security" }, approvals: 2 };
  const { url, keys, call } = await sitDown([{ effects: "write", policy_input_mode: "review_required", ...terms }]);
  const add = (name, group) => keys.add({ name, role: "reviewer", groups: [group] });
  const [ada, bob, dev] = [await add("ada", "security"), await add("bob", "security"), await add("dev", "developers")];
  const as = (key, ...args) => runHere(["approvals", ...args, "--url", url], { HUBWARD_REVIEWER_KEY: key });
  const { approval_id: id } = (await call("add_issue_comment", COMMENT)).error;

  const [outsider, keyless, first] = await Promise.all([
    as(dev, "approve", id),
    as("", "list"),
    as(`“${ada}”`, "approve", id),
  ]);
  expect(outsider).toMatchObject({ status: 1, stderr: expect.stringContaining("dev cannot approve this") });
  expect(keyless).toMatchObject({ status: 1, stderr: expect.stringContaining("HUBWARD_REVIEWER_KEY") });
  expect(first.stdout).toContain(
    "still waiting. Approved so far by ada. It needs 1 more approval from the group security.",
  );
  const [listed, shown] = await Promise.all([as(dev, "list"), as(dev, "show", id)]);
  expect(listed.stdout).toMatch(/APPROVED BY +NEEDS\n.* ada +1 more approval from the group security/);
  expect(shown.stdout).toMatch(/by: ada[^]*awaiting: 1 more approval[^]*body: Hello/);
  expect((await as(bob, "approve", id)).stdout).toContain(`Approved ${id}.`);
  expect((await call("resume_approval", { approval_id: id })).written).toBe(true);

  // The same gateway, by an address that is not known to be loopback.
  const inTheClear = ["approvals", "list", "--url", url.replace("127.0.0.1", "[::ffff:127.0.0.1]")];
  expect((await runHere(inTheClear, { HUBWARD_REVIEWER_KEY: ada })).stderr).toContain("in the clear");

  const other = (await call("add_issue_comment", { ...COMMENT, body: "Again" })).error.approval_id;
  await as(ada, "deny", other, "--reason", "Once is enough");
  expect((await call("resume_approval", { approval_id: other })).error.message).toContain("Once is enough");
});

test("a gateway that starts with other reviewers gives them what waits", async () => {
  const under = (names) => [{ effects: "write", policy_input_mode: "review_required", reviewers: { names } }];
  const { env, call, approvals } = await sitDown(under("ada"));
  const { approval_id: id } = (await call("add_issue_comment", COMMENT)).error;
  await approvals.decide(id, "approved", "ada");
  await startGateway(under("bob"), [], env);
  const waiting = { state: "pending", approvals: { given: [], awaiting: "1 approval from bob" } };
  await expect.poll(() => approvals.require(id), { timeout: 20_000 }).toMatchObject(waiting);
});

test("an operator's undo goes as far as the policy lets the operator", async () => {
  const { url, keys, approvals, call, sandbox } = await sitDown([
    { callers: "bot", effects: "write", policy_input_mode: "allow" },
    { groups: "trusted", effects: ["write", "destructive"], policy_input_mode: "allow" },
    { groups: "watched", effects: ["write", "destructive"], policy_input_mode: "review_required" },
  ]);
  const titleNow = async () => {
    const headers = { authorization: `Bearer ${sandbox.token}` };
    return (await (await fetch(`${sandbox.url}/api/v3/repos/acme/app/issues/1`, { headers })).json()).title;
  };
  const retitle = async (title) =>
    (await call("issue_write", { ...APP, method: "update", issue_number: 1, title, confirm: true })).change_set;
  async function operator(name) {
    const headers = { authorization: `Bearer ${await keys.add({ name, role: "operator", groups: [name] })}` };
    const post = async (path, body) =>
      (
        await fetch(new URL(`/dashboard/api/${path}`, url), { method: "POST", headers, body: JSON.stringify(body) })
      ).json();
    return async (set) => {
      const { id, digest, ...preview } = await post(`changes/${set}/undo-preview`, {});
      return id ? post(`undos/${id}`, { digest }) : preview;
    };
  }
  const [idle, watched, trusted] = [await operator("idle"), await operator("watched"), await operator("trusted")];
  const before = await titleNow();

  const first = await retitle("First");
  expect(await idle(first)).toMatchObject({ steps: [], not_undone: [{ reason: expect.any(String) }] });
  expect([(await watched(first)).error, await titleNow()]).toEqual([expect.stringContaining("waiting for"), "First"]);
  const [{ id }] = await approvals.list("pending");
  await expect(approvals.decide(id, "approved", "watched")).rejects.toThrow("someone else must approve");
  await approvals.decide(id, "approved", "mona");
  expect([await watched(first), await titleNow()]).toEqual([{}, before]);
  expect([await trusted(await retitle("Second")), await titleNow()]).toEqual([{}, before]);
});
