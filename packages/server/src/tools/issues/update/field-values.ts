import type { Intent, IssueWriteInput } from "@hubward/core";
import { invalidArguments, type JsonObject } from "@hubward/core/internal";
import {
  type IssueFieldCreateOrUpdateInput,
  type IssueFieldDefinitionFragment,
  SetIssueFieldValuesDocument,
} from "../../../generated/graphql.ts";
import { revise } from "../../shared/changes.ts";
import { choose } from "../../shared/choose.ts";
import { asStored, reversalOf } from "../../shared/reversal.ts";
import { readIssueFields, numberFor, toFieldValues, WITH_ISSUE_FIELDS } from "../issue-fields.ts";
import { toFieldValue } from "../issue.ts";
import { WITH_INTENTS } from "../suggestions.ts";
import type { Amend, Amendment, Subject } from "./amendment.ts";
import { withIntents } from "./intent.ts";
import type { Restore } from "./restoration.ts";

type Field = IssueFieldDefinitionFragment;

export interface FieldEntry extends Intent {
  field: Field;
  /** In the form that REST takes: options by name, in a list for a multi-select field. `null` deletes the value. */
  value: string | number | string[] | null;
}

export function entriesByName(given: NonNullable<IssueWriteInput["issue_fields"]>, fields: Field[]): FieldEntry[] {
  return given.map(({ field_name, value, field_option_name, delete: deletes }) => {
    const field = choose(fields, field_name.trim(), "issue field");
    if (field_option_name !== undefined && !("options" in field))
      throw invalidArguments(`The field ${field.name} has no options; give it a \`value\``);
    return entryFor(field, [value, field_option_name, deletes ? null : undefined]);
  });
}

/** `candidates` are the arguments that can give the field's value, of which there must be one. */
export function entryFor(field: Field, candidates: (string | number | boolean | null | undefined)[]): FieldEntry {
  const [value, ...others] = candidates.filter((candidate) => candidate !== undefined);
  if (value === undefined || others.length > 0)
    throw invalidArguments(`Give the field ${field.name} exactly one value, or \`delete\``);
  return { field, value: value === null ? null : parse(field, String(value)) };
}

function parse(field: Field, text: string): FieldEntry["value"] {
  if (!("options" in field)) return field.dataType === "NUMBER" ? numberFor(field, text) : text;
  const option = (name: string): string => choose(field.options, name.trim(), `option of ${field.name}`).name;
  if (field.dataType !== "MULTI_SELECT") return option(text);
  // Reads show several options joined by commas, but one option's name may have a comma too.
  return field.options.some(({ name }) => name === text) ? [text] : text.split(",").map(option);
}

/** The entries as members of a preview. */
export function shownEntries(entries: FieldEntry[]): JsonObject {
  return Object.fromEntries(
    entries.map(({ field, value }) => [`field ${field.name}`, value === null ? null : [value].flat().join(", ")]),
  );
}

export function setFieldValues(entriesAmong: (fields: Field[]) => FieldEntry[]): Amend {
  return async (subject) => amendmentFor(entriesAmong(await readIssueFields(subject.name, subject.github)), subject);
}

/** One mutation sets and deletes, and leaves the other fields alone. Updating the issue would replace them all. */
function amendmentFor(entries: FieldEntry[], { issue, warn }: Subject): Amendment {
  const values = issue.issue_field_values ?? [];
  const current = entries.flatMap(({ field }) => {
    const value = values.find(({ issue_field_id }) => String(issue_field_id) === field.fullDatabaseId);
    return value ? [[`field ${field.name}`, toFieldValue(value).value] as const] : [];
  });
  const input = { issueId: issue.node_id, issueFields: entries.map(toInput) };
  const features = [...WITH_ISSUE_FIELDS.features, ...WITH_INTENTS.features];
  const before = Object.fromEntries(current);
  const revision = revise(before, shownEntries(entries));
  const amendment: Amendment = {
    ...revision,
    restore: restoreValues(before, entries),
    // A reply that leaves the values out does not show that there is none to delete.
    ...(!issue.issue_field_values && {
      isEmpty: false,
      isCosmetic: false,
      change: { after: shownEntries(entries) },
      restore: undefined,
      undoLeaves: "GitHub does not show what the issue's fields held before.",
    }),
    steps: [
      {
        name: "set field values",
        async run(writer) {
          const applied = (await writer.graphql(SetIssueFieldValuesDocument, { input }, { features }))
            .setIssueFieldValue?.issue;
          return { field_values: applied && toFieldValues(applied) };
        },
      },
    ],
  };
  return withIntents(
    amendment,
    "Field",
    entries.map((entry) => [`field ${entry.field.name}`, entry]),
    warn,
  );
}

function restoreValues(before: Record<string, string | undefined>, entries: FieldEntry[]): Restore {
  const applied = entries.filter(({ is_suggestion }) => !is_suggestion);
  return (result) => {
    const stored = result?.field_values?.map(({ field, value }) => [`field ${field}`, value] as const) ?? [];
    const old = reversalOf(before, asStored(shownEntries(applied), Object.fromEntries(stored)));
    if (!old) return undefined;
    const issue_fields = applied
      .filter(({ field }) => `field ${field.name}` in old.expects)
      .map(({ field: { name: field_name } }) => {
        const value = old.was(`field ${field_name}`);
        return value === undefined ? { field_name, delete: true } : { field_name, value };
      });
    return { args: { issue_fields }, expects: old.expects };
  };
}

function toInput({ field, value, rationale, confidence, is_suggestion }: FieldEntry): IssueFieldCreateOrUpdateInput {
  const input = { fieldId: field.id, rationale, confidence, suggest: is_suggestion };
  const idOf = (name: string): string => choose("options" in field ? field.options : [], name, "option").id;
  if (value === null) return { ...input, delete: true };
  if (typeof value === "number") return { ...input, numberValue: value };
  if (Array.isArray(value)) return { ...input, multiSelectOptionIds: value.map(idOf) };
  if ("options" in field) return { ...input, singleSelectOptionId: idOf(value) };
  return field.dataType === "DATE" ? { ...input, dateValue: value } : { ...input, textValue: value };
}
