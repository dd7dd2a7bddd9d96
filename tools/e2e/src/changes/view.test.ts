import { compose } from "@hubward/compose";
import { describe, expect, test } from "vitest";
import { guard } from "../harness/guard.ts";
import { useHub } from "../harness/hub.ts";
import { comment } from "./steps.ts";

const withView = (service, keeper) => compose(service, keeper, { loadView: async () => "<!doctype html>" });
const hub = await useHub({ toolsets: undefined });
const TOKEN = `ghp_${"a1B2".repeat(9)}`;
const rules = [{ effects: ["read", "write", "risky", "destructive"], policy_input_mode: "allow" }];

describe.for(["server", "proxy"])("at the %s", (place) => {
  const connect = (options) =>
    place === "server"
      ? hub.connect({ ...options, compose: withView })
      : guard(hub.service(), { rules }, { ...options, compose: withView });
  const preview = ({ sdk }) =>
    sdk.callTool({ name: "apply_changes", arguments: { steps: [comment(1, TOKEN)], confirm: false } });
  const viewed = async ({ sdk }) => (await sdk.listTools()).tools.filter(({ _meta }) => _meta?.ui);

  test.for([{ client: "v2" }, { client: "v1", transport: "http" }])(
    "%o gets the view if it declares MCP Apps",
    async (client) => {
      const agent = await connect({ ...client, showsApps: true });
      const tools = await viewed(agent);
      const ui = { resourceUri: "ui://hubward/change-set", visibility: ["model"] };
      expect(tools).toMatchObject(["apply_changes", "undo_changes"].map((name) => ({ name, _meta: { ui } })));
      expect((await agent.sdk.readResource({ uri: ui.resourceUri })).contents).toMatchObject([
        { mimeType: "text/html;profile=mcp-app", text: "<!doctype html>" },
      ]);
      const { _meta } = await preview(agent);
      expect(_meta["hubward/view"]).toMatchObject({ state: "proposed", steps: [{ summary: "Comment on issue #1" }] });
      expect(JSON.stringify(_meta)).not.toContain(TOKEN);
    },
  );

  test("another host hears nothing of it, and both models read the same", async () => {
    const [plain, showing] = [await connect(), await connect({ showsApps: true })];
    const [without, withIt] = [await preview(plain), await preview(showing)];
    expect([await viewed(plain), without._meta?.["hubward/view"]]).toEqual([[], undefined]);
    const read = ({ content }) => content[0].text.replaceAll(/[\da-f]{12}/g, "ID");
    expect(read(withIt)).toBe(read(without));
  });
});
