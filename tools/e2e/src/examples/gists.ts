import type { Example } from "../harness/examples.ts";
import { afterRequest, byRequest, ONLY_ADDS } from "../harness/moves.ts";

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
    args: { gist_id: "aa11", filename: "README.md", content: "For shops that take no small coins.\n" },
    shows: { id: "aa11" },
    move: byRequest("PATCH /gists/aa11", { files: { "README.md": { content: "For any shop.\n" } } }),
  },
  {
    tool: "delete_gist",
    args: { gist_id: "bb22" },
    shows: { deleted: true },
    move: byRequest("PATCH /gists/bb22", { files: { "new.md": { content: "Keep this.\n" } } }),
  },
  {
    tool: "delete_gist",
    args: { gist_id: "bb22", filename: "new.md" },
    given: afterRequest("PATCH /gists/bb22", { files: { "new.md": { content: "Scratch\n" } } }),
    shows: { deleted: true },
    move: byRequest("PATCH /gists/bb22", { files: { "new.md": { content: "Keep this.\n" } } }),
  },
];
