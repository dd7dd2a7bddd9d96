import { serveDashboard } from "@hubward/proxy/dashboard";
import { expect, onTestFinished, test } from "vitest";
import { cases } from "../harness/examples.ts";
import { guard } from "../harness/guard.ts";
import { useHub } from "../harness/hub.ts";

const hub = await useHub();
const ALLOW = { tools: "*", policy_input_mode: "allow" };

async function abilitiesAt(records) {
  const dashboard = await serveDashboard({ records, assets: {} });
  onTestFinished(() => dashboard.close());
  return (await (await fetch(`${dashboard.url}api/abilities`)).json()).servers[0].abilities;
}

test("the dashboard calls a tool always refused only if the proxy refuses its example", async () => {
  const agent = await guard(hub.service(), { repositories: ["acme/*"], rules: [{ ...ALLOW, read_first: true }] });
  const refused = (await abilitiesAt(agent)).filter(({ outcome }) => outcome === "refused");
  expect(refused.map(({ name }) => name)).toEqual(expect.arrayContaining(["create_gist", "create_branch"]));
  for (const { name, methods } of refused) {
    const examples = cases.filter(({ tool, args }) => tool === name && (methods?.includes(args.method) ?? true));
    for (const { args } of examples)
      expect((await agent.fail(name, args)).message, name).toMatch(/cannot be placed|knows of none that fits/);
  }
});
