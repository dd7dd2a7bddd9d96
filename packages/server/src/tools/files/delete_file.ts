import type { Handler } from "../../operation.ts";
import { commitFiles } from "./commit-files.ts";

export const deleteFile: Handler<"delete_file"> = ({ path, ...commit }, context) =>
  commitFiles({ ...commit, files: [{ path, delete: true }] }, context);
