import type { IssueFieldSeed } from "@hubward/core/formats";
import type { Account } from "../../world/accounts.ts";
import { type Entity, register } from "../../world/entity.ts";
import { sameName } from "../../world/lists.ts";
import { attached, type World } from "../../world/world.ts";

export const FIELD_TYPES = {
  text: "IssueFieldText",
  number: "IssueFieldNumber",
  date: "IssueFieldDate",
  single_select: "IssueFieldSingleSelect",
  multi_select: "IssueFieldMultiSelect",
} as const;

export interface IssueField extends Entity<(typeof FIELD_TYPES)[keyof typeof FIELD_TYPES]> {
  name: string;
  description: string | null;
  dataType: IssueFieldSeed["type"];
  options: FieldOption[];
  createdAt: Date;
}

export interface FieldOption extends Entity<"IssueFieldSingleSelectOption"> {
  name: string;
  description: null;
  color: "gray";
  priority: number;
}

/** Only organizations have any. */
export const fieldsOf = attached<Account, IssueField[]>(() => []);

/** Finds a field by its name or its slug, such as `target-date`. */
export function findField(owner: Account, name: string): IssueField | undefined {
  const slug = (text: string): string => text.replaceAll(/[\s_]+/g, "-");
  return fieldsOf(owner).find((field) => sameName(slug(field.name), slug(name)));
}

export function createField(
  world: World,
  owner: Account,
  { name, type, description, options = [] }: IssueFieldSeed,
): void {
  fieldsOf(owner).push(
    register<IssueField>(world, FIELD_TYPES[type], {
      name,
      description: description ?? null,
      dataType: type,
      options: options.map((option, index) =>
        register<FieldOption>(world, "IssueFieldSingleSelectOption", {
          name: option,
          description: null,
          color: "gray",
          priority: index + 1,
        }),
      ),
      createdAt: world.clock.now(),
    }),
  );
}
