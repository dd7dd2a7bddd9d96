import type { ProjectField } from "@hubward/core";
import type { Reader, Schemas } from "@hubward/github";
import type { Draft } from "../../operation.ts";
import { choose } from "../shared/choose.ts";
import type { Address } from "./address.ts";

export type RawField = Schemas["projects-v2-field"];

export function toField({ options, configuration, ...field }: RawField): Draft<ProjectField> {
  return {
    ...field,
    options: options?.map((option) => ({ ...option, name: option.name.raw, description: option.description.raw })),
    configuration: {
      ...configuration,
      iterations: configuration?.iterations?.map((iteration) => ({ ...iteration, title: iteration.title.raw })),
    },
  };
}

export function fieldsOf({ path, params }: Address, github: Reader): Promise<RawField[]> {
  return github.all(`GET ${path}/fields`, params);
}

/** The ids of the fields whose values a read of items asks for. */
export async function wantedFields(
  { fields, field_names }: { fields?: string[]; field_names?: string[] },
  address: Address,
  github: Reader,
): Promise<string[] | undefined> {
  if (!field_names) return fields;
  const known = await fieldsOf(address, github);
  return field_names.map((name) => String(choose(known, name, "field").id));
}
