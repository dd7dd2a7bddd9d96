import * as z from "zod";
import { invalid } from "../../world/refusal.ts";
import type { Repository } from "../../world/repositories.ts";
import { fieldsOf } from "./field.ts";
import { type Assignment, assignment } from "./value.ts";

export const FieldValues = z.array(
  z.object({ field_id: z.int(), value: z.union([z.string(), z.number(), z.array(z.string())]) }),
);

export function resolveFieldValues({ owner }: Repository, values: z.infer<typeof FieldValues>): Assignment[] {
  return values.map(({ field_id, value }) => {
    const field = fieldsOf(owner).find(({ id }) => id === field_id);
    if (!field) throw invalid({ resource: "IssueFieldValue", field: "field_id", code: "invalid" });
    return assignment(field, value);
  });
}
