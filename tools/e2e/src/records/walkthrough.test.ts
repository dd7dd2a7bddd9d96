import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { run, start } from "../cli/command.ts";
import { walkThrough } from "./walkthrough.ts";

const get = async (url) => (await fetch(url)).json();

async function approve(dashboard, id, headers) {
  const reply = await fetch(`${dashboard}api/approvals/${id}`, {
    method: "POST",
    body: '{"verdict":"approved"}',
    headers,
  });
  expect(await reply.json()).toMatchObject({ state: "approved" });
}

test("the walkthrough holds, with the dashboard's API for a browser", () =>
  walkThrough(async (dashboard) => ({
    activity: async () =>
      (await get(`${dashboard}api/activity`)).map(({ result, event }) =>
        [result, event.tool, event.caller, event.rule].join(" "),
      ),
    approve: (id) => approve(dashboard, id),
  })));

test("the calls that the demo prints work, its merge waits for the dashboard, and it leaves nothing behind", async () => {
  const demo = start(["demo", "--port", "0"]);
  const printed = await demo.printed(/Ctrl\+C/);
  const [url, dashboard] = [/MCP at (\S+)/, /dashboard is at (\S+)/].map((pattern) => pattern.exec(printed)[1]);
  const [list, merge] = printed.match(/(?<=\.js'? )call .*/g).map((line) => line.split(" "));
  expect(await get(`${dashboard}api/policies`)).toMatchObject([{ servers: ["sandbox"], diagnostics: [] }]);

  const write = `call add_issue_comment --owner acme --repo app --issue-number 1 --body Hello --yes --url ${url}`.split(
    " ",
  );
  const [listed, waiting, written, narrowed] = await Promise.all(
    [list, merge, write, ["tools", "--url", `${url}/x/gists/readonly`]].map((args) => run(args)),
  );
  expect([listed.status, written.status]).toEqual([0, 0]);
  expect(waiting.stdout + waiting.stderr).toContain("review_required");
  expect(narrowed.stdout).toContain("list_gists");
  expect(narrowed.stdout).not.toContain("create_gist");
  await approve(dashboard, (await get(`${dashboard}api/overview`)).reviews[0].id, {
    authorization: `Bearer ${/hubward_reviewer_\w+/.exec(printed)[0]}`,
  });
  expect((await run(merge)).stdout).toContain('"written":true');

  demo.child.kill();
  expect([(await demo.ended).status, readdirSync(demo.temp)]).toEqual([0, []]);
});
