import type { Handler } from "../../operation.ts";
import { readIssueFields } from "./issue-fields.ts";

export const listIssueFields: Handler<"list_issue_fields"> = async (input, { github }) => ({
  items: (await readIssueFields(input, github)).map((field) => ({
    ...field,
    full_database_id: Number(field.fullDatabaseId) || undefined,
    data_type: field.dataType,
  })),
});
