export { Refusal } from "@hubward/changes";
export { isPrivateChannel, IssuerAway } from "./issuer-keys.ts";
export { type ClaimNames, isPerson, type Person, personFrom } from "./person.ts";
export { ResourceServer } from "./resource-server.ts";
