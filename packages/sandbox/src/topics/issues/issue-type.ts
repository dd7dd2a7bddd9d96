import type { IssueTypeSeed } from "@hubward/core/formats";
import type { Account } from "../../world/accounts.ts";
import type { Entity } from "../../world/entity.ts";
import { sameName } from "../../world/lists.ts";
import { attached } from "../../world/world.ts";

export interface IssueType extends Entity<"IssueType"> {
  name: string;
  description: string | null;
  color: NonNullable<IssueTypeSeed["color"]>;
  createdAt: Date;
}

/** Only organizations have any. */
export const issueTypesOf = attached<Account, IssueType[]>(() => []);

export function findIssueType(owner: Account, name: string): IssueType | undefined {
  return issueTypesOf(owner).find((type) => sameName(type.name, name));
}
