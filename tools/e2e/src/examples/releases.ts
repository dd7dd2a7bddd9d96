import type { Example } from "../harness/examples.ts";
import { APP } from "../harness/hub.ts";

export const examples: Example[] = [
  { tool: "list_releases", args: APP, shows: { items: [{ draft: true }, { name: "1.1.0" }, { name: "1.0.0" }] } },
  { tool: "get_latest_release", args: APP, shows: { tag_name: "v1.1.0" } },
  {
    tool: "get_release_by_tag",
    args: { ...APP, tag: "v1.0.0" },
    shows: { body: "The first release: totals and formatted prices." },
  },
  { tool: "generate_release_notes", args: { ...APP, tag: "v1.2.0" }, shows: { name: "v1.2.0" } },
  {
    tool: "create_release",
    args: { ...APP, tag: "v2.0.0", generate_notes: true },
    shows: { tag_name: "v2.0.0", draft: true },
  },
  { tool: "update_release", args: { ...APP, tag: "v1.2.0", name: "Euros" }, shows: { name: "Euros", draft: true } },
  { tool: "publish_release", args: { ...APP, tag: "v1.2.0" }, shows: { tag_name: "v1.2.0", draft: false } },
];
