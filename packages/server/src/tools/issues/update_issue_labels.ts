import type { Handler } from "../../operation.ts";
import { amending } from "./update/amendment.ts";
import { checkLabels, setChoices } from "./update/attributes.ts";

export const updateIssueLabels: Handler<"update_issue_labels"> = amending(({ labels }) => {
  const choices = labels.map((label) => (typeof label === "string" ? { name: label } : label));
  return [checkLabels(choices.map(({ name }) => name)), setChoices("labels", choices)];
});
