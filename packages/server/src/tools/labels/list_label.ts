import type { Handler } from "../../operation.ts";
import { listOf, mapList } from "../shared/lists.ts";
import { toLabel } from "./label.ts";

export const listLabel: Handler<"list_label"> = async ({ owner, repo }, { github, page }) =>
  mapList(
    listOf(await github.page("GET /repos/{owner}/{repo}/labels", { owner, repo }, { ...page, size: 100 })),
    toLabel,
  );
