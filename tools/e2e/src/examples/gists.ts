import type { Example } from "../harness/examples.ts";

export const examples: Example[] = [
  { tool: "list_gists", args: {}, shows: { items: [{ public: false }, { public: true }] } },
  {
    tool: "get_gist",
    args: { gist_id: "cc33" },
    shows: { owner: { login: "outsider" }, files: [{ filename: "repro.js" }] },
  },
  { tool: "create_gist", args: { filename: "notes.md", content: "Round last.\n" }, shows: { public: false } },
  {
    tool: "update_gist",
    args: { gist_id: "bb22", filename: "checklist.md", content: "- [x] Run the tests\n- [ ] Tag\n" },
    shows: { id: "bb22" },
  },
];
