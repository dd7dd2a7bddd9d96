import type { Handler } from "../../operation.ts";
import { toLabel } from "./label.ts";

export const getLabel: Handler<"get_label"> = async ({ owner, repo, name }, { github }) =>
  toLabel(await github.rest("GET /repos/{owner}/{repo}/labels/{name}", { owner, repo, name }));
