// Only for Hubward's other packages: any release may change these.
export { SET_A_TOKEN } from "./access-advice.ts";
export type { CachingReader } from "./client.ts";
export { type Grant, kindOf } from "./grants.ts";
export type { GraphQLDocument } from "./graphql.ts";
export type { Guard, Outgoing } from "./guard.ts";
export type { Access } from "./session.ts";
export type { Credential, Login } from "./sign-in/credential.ts";
export { findOwnerTokens, findToken, ownerTokens } from "./token.ts";
export type { IssueArtifactJson, PullArtifactJson } from "./unpublished.ts";
export { systemClock } from "./clock.ts";
