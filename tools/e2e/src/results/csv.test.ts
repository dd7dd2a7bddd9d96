import { expect, test } from "vitest";
import { useHub } from "../harness/hub.ts";

const issues = Array.from({ length: 12 }, (_, index) => ({
  title: `=Issue ${index}`,
  body: `<!-- x -->${"text ".repeat(40)}`,
}));
const scenario = { version: 1, users: [{ login: "maintainer" }], repositories: [{ name: "maintainer/app", issues }] };
const hub = await useHub({ scenario });
const APP = { owner: "maintainer", repo: "app" };

test("lists are CSV that fits, with `next` and `warnings`, beside the same structured content", async () => {
  const { sdk } = await hub.connect({ insiders: true, maxResultBytes: 1024 });
  const titles = [];
  let next = {};
  while (next) {
    const args = { ...APP, fields: ["title", "body"], ...next };
    const {
      content: [{ text }],
      structuredContent,
    } = await sdk.callTool({ name: "list_issues", arguments: args });
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(1024);
    expect(text).toMatch(/^"?# warnings: .*\n\nbody,title\n.*,'=Issue/m);
    titles.push(...structuredContent.items.map(({ title }) => title));
    const cursor = /^# next\.cursor: (.*)$/m.exec(text)?.[1];
    next = cursor && { cursor };
    expect(next).toEqual(structuredContent.next);
  }
  expect(titles.toSorted()).toEqual(issues.map(({ title }) => title).toSorted());
});

test("other results and errors stay JSON", async () => {
  const agent = await hub.connect({ features: ["csv_output"] });
  await agent.call("get_me");
  await agent.call("list_gists");
  expect((await agent.fail("list_issues", { ...APP, repo: "none" })).code).toBe("not_found");
});
