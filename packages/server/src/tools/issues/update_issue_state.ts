import type { Handler } from "../../operation.ts";
import { amending } from "./update/amendment.ts";
import { setState } from "./update/state.ts";

export const updateIssueState: Handler<"update_issue_state"> = amending((input) => [setState(input)]);
