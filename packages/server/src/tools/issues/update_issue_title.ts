import type { Handler } from "../../operation.ts";
import { amending } from "./update/amendment.ts";
import { setTitle } from "./update/attributes.ts";

export const updateIssueTitle: Handler<"update_issue_title"> = amending(({ title }) => [setTitle(title)]);
