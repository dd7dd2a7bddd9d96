import { invalidArguments } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { amending } from "./update/amendment.ts";
import { entryFor, setFieldValues } from "./update/field-values.ts";

export const setIssueFields: Handler<"set_issue_fields"> = amending(({ fields: given }) => [
  setFieldValues((fields) =>
    given.map(
      ({
        field_id,
        text_value,
        number_value,
        date_value,
        single_select_option_id: optionId,
        delete: deletes,
        ...intent
      }) => {
        const field = withId(fields, field_id, "issue field of this repository");
        const option =
          optionId && withId("options" in field ? field.options : [], optionId, `option of ${field.name}`).name;
        return {
          ...intent,
          ...entryFor(field, [text_value, number_value, date_value, option, deletes ? null : undefined]),
        };
      },
    ),
  ),
]);

function withId<Node extends { id: string }>(nodes: Node[], id: string, kind: string): Node {
  const node = nodes.find((candidate) => candidate.id === id);
  if (node) return node;
  throw invalidArguments(`No ${kind} has the id ${JSON.stringify(id)}`, "`list_issue_fields` has the ids.");
}
