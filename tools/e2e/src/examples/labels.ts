import type { Example, Move } from "../harness/examples.ts";
import { APP } from "../harness/hub.ts";
import { ONLY_ADDS } from "../harness/moves.ts";

const makeAnew: Move = async (hub, { name }) => {
  await hub.github(`DELETE /repos/acme/app/labels/${String(name)}`);
  await hub.github("POST /repos/acme/app/labels", { name });
};

export const examples: Example[] = [
  { tool: "get_label", args: { ...APP, name: "good first issue" }, shows: { color: "7057ff" } },
  { tool: "list_label", args: APP, shows: { items: [{ name: "bug" }, {}, {}, {}, {}, { name: "wontfix" }] } },
  {
    tool: "label_write",
    args: { ...APP, method: "create", name: "area/cart", color: "#00AA00" },
    shows: { color: "00aa00" },
    move: ONLY_ADDS,
  },
  {
    tool: "label_write",
    args: { ...APP, method: "update", name: "bug", new_name: "defect" },
    shows: { name: "defect" },
    move: makeAnew,
  },
  {
    tool: "label_write",
    args: { ...APP, method: "delete", name: "wontfix" },
    shows: { name: "wontfix" },
    move: makeAnew,
  },
];
