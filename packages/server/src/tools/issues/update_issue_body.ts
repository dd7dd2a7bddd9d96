import type { Handler } from "../../operation.ts";
import { amending } from "./update/amendment.ts";
import { setBody } from "./update/attributes.ts";

export const updateIssueBody: Handler<"update_issue_body"> = amending((input) => [
  setBody(input, input.clear !== undefined),
]);
