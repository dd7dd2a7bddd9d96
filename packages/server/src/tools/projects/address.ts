import type { Reader } from "@hubward/github";

export type OwnerType = "user" | "org";

export interface OwnerName {
  owner: string;
  owner_type?: OwnerType;
}

export interface ProjectName extends OwnerName {
  project_number: number;
}

/** REST has each route twice, once for organizations and once for users. This is where it starts, and its parameters. */
export interface OwnerAddress {
  path: "/orgs/{org}/projectsV2" | "/users/{username}/projectsV2";
  params: { org: string } | { username: string };
}

export interface Address {
  path: `${OwnerAddress["path"]}/{project_number}`;
  params: OwnerAddress["params"] & { project_number: number };
}

export async function findOwnerAddress({ owner, owner_type }: OwnerName, github: Reader): Promise<OwnerAddress> {
  const type = owner_type ?? toOwnerType((await github.rest("GET /users/{username}", { username: owner })).type);
  return type === "org"
    ? { path: "/orgs/{org}/projectsV2", params: { org: owner } }
    : { path: "/users/{username}/projectsV2", params: { username: owner } };
}

export async function findAddress(name: ProjectName, github: Reader): Promise<Address> {
  const { path, params } = await findOwnerAddress(name, github);
  return { path: `${path}/{project_number}`, params: { ...params, project_number: name.project_number } };
}

export function toOwnerType(accountType: string): OwnerType {
  return accountType === "Organization" ? "org" : "user";
}
