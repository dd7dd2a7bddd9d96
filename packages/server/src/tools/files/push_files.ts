import type { Handler } from "../../operation.ts";
import { commitFiles } from "./commit-files.ts";

export const pushFiles: Handler<"push_files"> = (input, context) =>
  commitFiles({ ...input, createsBranch: true }, context);
