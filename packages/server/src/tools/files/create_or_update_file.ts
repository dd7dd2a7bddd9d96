import type { Handler } from "../../operation.ts";
import { commitFiles } from "./commit-files.ts";

export const createOrUpdateFile: Handler<"create_or_update_file"> = (
  { owner, repo, branch, message, bypass_rules, ...file },
  context,
) => commitFiles({ owner, repo, branch, message, bypass_rules, files: [{ ...file, needsSha: true }] }, context);
