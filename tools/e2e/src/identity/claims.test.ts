import { personFrom } from "@hubward/proxy/identity";
import { decodeJwt } from "jose";
import { expect, test } from "vitest";
import { startIssuer } from "../harness/issuer.ts";

test("an access token and an ID token name the same person", async () => {
  const { access_token, id_token } = await (await startIssuer()).tokens("bob", "https://mcp.example.com/mcp");
  const bob = { name: "user:bob@example.com", groups: ["developers", "reviewers"] };
  expect([access_token, id_token].map((token) => personFrom(decodeJwt(token)))).toEqual([bob, bob]);
});
