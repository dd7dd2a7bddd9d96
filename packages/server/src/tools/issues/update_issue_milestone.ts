import type { Handler } from "../../operation.ts";
import { amending } from "./update/amendment.ts";
import { setMilestone } from "./update/attributes.ts";

export const updateIssueMilestone: Handler<"update_issue_milestone"> = amending(({ milestone }) => [
  setMilestone(milestone ?? null),
]);
