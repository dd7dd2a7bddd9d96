import type { Handler } from "../../operation.ts";
import { amending } from "./update/amendment.ts";
import { setState } from "./update/state.ts";

export const closeIssue: Handler<"close_issue"> = amending(({ state_reason }) => [
  setState({ state: "closed", state_reason }),
]);
