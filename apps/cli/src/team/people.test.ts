import { expect, test } from "vitest";
import { createDashboard } from "./dashboard.ts";
import { createPeople } from "./people.ts";

const ISSUER = "https://issuer.example.com";

test.for([
  ["http://issuer.example.com", {}, "must be https"],
  [ISSUER, { publicUrl: "http://mcp.example.com" }, "need an https address"],
  [ISSUER, { oidcNameClaim: "preferred_username" }, "may choose their own"],
])("a gateway does not start with the issuer %s and %j", ([issuer, values, cause]) => {
  expect(() => createPeople(issuer, { host: "127.0.0.1", port: 0 }, values)).toThrow(cause);
});

test.for([
  [{ reviewerGroups: ["a"] }, "needs --oidc-client-id"],
  [{ oidcClientId: "a", reviewerGroups: ["a"] }, "needs --oidc-issuer"],
  [{ oidcClientId: "a", oidcIssuer: ISSUER, publicUrl: "https://gateway.example" }, "Nobody"],
])("a gateway does not start with half of the dashboard's sign-in: %j", ([values, cause]) => {
  expect(() => createDashboard(values, {})).toThrow(cause);
});
