import type { Example } from "../harness/examples.ts";
import { APP } from "../harness/hub.ts";

export const examples: Example[] = [
  { tool: "get_label", args: { ...APP, name: "good first issue" }, shows: { color: "7057ff" } },
  { tool: "list_label", args: APP, shows: { items: [{ name: "bug" }, {}, {}, {}, {}, { name: "wontfix" }] } },
  {
    tool: "label_write",
    args: { ...APP, method: "create", name: "area/cart", color: "#00AA00" },
    shows: { color: "00aa00" },
  },
  {
    tool: "label_write",
    args: { ...APP, method: "update", name: "bug", new_name: "defect" },
    shows: { name: "defect" },
  },
  { tool: "label_write", args: { ...APP, method: "delete", name: "wontfix" }, shows: { name: "wontfix" } },
];
