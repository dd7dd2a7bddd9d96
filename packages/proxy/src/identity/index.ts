export { Refusal } from "@hubward/changes";
export { Accounts, type AccountsOptions } from "./accounts.ts";
export { addressAt, isPrivateChannel } from "./address.ts";
export type { OidcClient } from "./browser-sign-in.ts";
export { IssuerAway } from "./issuer-keys.ts";
export { linkRoutes } from "./link-routes.ts";
export { withOwnAccounts } from "./own-accounts.ts";
export { type ClaimNames, isPerson, type Person, personFrom } from "./person.ts";
export { ResourceServer } from "./resource-server.ts";
