import type { ProjectsWriteInput } from "@hubward/core";
import { invalidArguments, isDate } from "@hubward/core/internal";
import type { Reader } from "@hubward/github";
import { choose } from "../shared/choose.ts";
import { fieldsOf, type RawField } from "./field.ts";
import type { OpenedProject } from "./project.ts";

/** A value that suits its field. `null` clears it. */
export interface Assignment {
  field: RawField;
  /** As GitHub takes it. */
  value: string | number | null;
  /** As a read of the item shows it. */
  shown: string | null;
}

type Value = Omit<Assignment, "field">;

export async function readAssignment(
  { updated_field = {}, clear }: ProjectsWriteInput,
  project: OpenedProject,
  github: Reader,
): Promise<Assignment> {
  const { id, name, value } = updated_field;
  const wanted = id ?? name;
  if (wanted === undefined || (id !== undefined && name !== undefined)) {
    throw invalidArguments("`updated_field` needs either `name` or `id`");
  }
  if ((value === undefined) !== (clear?.includes("value") ?? false)) {
    throw invalidArguments(
      'Give either `updated_field.value` or `clear: ["value"]`',
      "A null or empty value clears nothing; only `clear` does.",
    );
  }
  const field = choose(await fieldsOf(project.address, github), wanted, "field");
  const read = READERS[field.data_type];
  if (!read) {
    throw invalidArguments(
      `A field of type ${field.data_type} cannot be set through a project`,
      "Only text, number, date, single select and iteration fields can. Change the issue or pull request itself.",
    );
  }
  return { field, ...(value === undefined ? { value: null, shown: null } : read(String(value), field)) };
}

/** Whether a field's value is kept on the item, and so goes with it. */
export function isKeptOnItem({ data_type, issue_field_id }: RawField): boolean {
  return data_type in READERS && !issue_field_id;
}

/** How a summary begins. */
export function actionOf({ field, value }: Assignment): string {
  return `${value === null ? "Clear" : "Set"} ${field.issue_field_id ? "an issue field" : "a field"}`;
}

const READERS: Partial<Record<RawField["data_type"], (text: string, field: RawField) => Value>> = {
  text: (text) => ({ value: text, shown: text }),

  number(text) {
    const value = Number(text);
    if (text.trim() === "" || !Number.isFinite(value))
      throw invalidArguments(`This field holds a number, not ${JSON.stringify(text)}`);
    return { value, shown: String(value) };
  },

  date(text) {
    const day = text.replace(/T.*/, "");
    if (!isDate(day)) throw invalidArguments(`This field holds a date such as 2026-01-31, not ${JSON.stringify(text)}`);
    return { value: day, shown: day };
  },

  single_select(text, { options = [], issue_field_id }) {
    // An issue field takes its option by name, and its options are the organization's, which a project need not list.
    if (issue_field_id && options.length === 0) return { value: text, shown: text };
    const { id, name } = choose(
      options.map((option) => ({ id: option.id, name: option.name.raw })),
      text,
      "option",
    );
    return { value: issue_field_id ? name : id, shown: name };
  },

  iteration(text, { configuration }) {
    const iterations = configuration?.iterations?.map(({ id, title }) => ({ id, name: title.raw })) ?? [];
    const { id, name } = choose(iterations, text, "iteration");
    return { value: id, shown: name };
  },
};
