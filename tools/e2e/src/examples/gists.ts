import type { Example } from "../harness/examples.ts";
import { byRequest, ONLY_ADDS } from "../harness/moves.ts";

export const examples: Example[] = [
  { tool: "list_gists", args: {}, shows: { items: [{ public: false }, { public: true }] } },
  {
    tool: "get_gist",
    args: { gist_id: "cc33" },
    shows: { owner: { login: "outsider" }, files: [{ filename: "repro.js" }] },
  },
  {
    tool: "create_gist",
    args: { filename: "notes.md", content: "Round last.\n" },
    shows: { public: false },
    move: ONLY_ADDS,
  },
  {
    tool: "update_gist",
    args: { gist_id: "bb22", filename: "checklist.md", content: "- [x] Run the tests\n- [ ] Tag\n" },
    shows: { id: "bb22" },
    move: byRequest("PATCH /gists/bb22", { files: { "checklist.md": { content: "- [ ] Announce\n" } } }),
  },
];
