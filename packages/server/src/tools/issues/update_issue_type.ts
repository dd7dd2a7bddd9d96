import type { Handler } from "../../operation.ts";
import { amending } from "./update/amendment.ts";
import { setType } from "./update/attributes.ts";

export const updateIssueType: Handler<"update_issue_type"> = amending((input) => [
  setType(input.issue_type ?? null, input),
]);
