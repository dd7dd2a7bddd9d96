import { connect } from "@hubward/mcp";
import { expect, test } from "vitest";
import { useHub } from "../harness/hub.ts";
import { notes } from "../proxy/notes.ts";
import { gateway } from "./gateway.ts";

const hub = await useHub();
const UNLINKED = { code: "unauthenticated", message: "Link an account.", hint: "Tell the user." };

/** What becomes of a call to each server, and which servers were given the caller's credential. */
async function tryEach(caller, hosts) {
  const given = new Set();
  const servers = Object.entries(hosts).map(([name, github]) => {
    const open = ({ credential }, options) => (credential && given.add(name), connect({ service: notes() }, options));
    return [name, { github, open }];
  });
  const { sdk } = await gateway(Object.fromEntries(servers), undefined, { caller });
  const outcomes = [];
  for (const name of Object.keys(hosts)) {
    const { isError, content } = await sdk.callTool({ name: `${name}__get_note`, arguments: {} });
    outcomes.push(isError ? JSON.parse(content[0].text).error.code : "ok");
  }
  return [outcomes.join(), [...given].join()];
}

const HOSTS = { cloud: "github.com", own: "git.example.com", wiki: undefined };

test.for([
  ["a person's", { credential: "token", credentialHost: "github.com" }, "ok,forbidden,ok", "cloud"],
  [
    "an unlinked person's",
    { lacksCredential: UNLINKED, credentialHost: "github.com" },
    "unauthenticated,forbidden,ok",
    "",
  ],
  ["a key's, for one GitHub,", { credential: "token", servers: ["own", "wiki"] }, "tool_hidden,ok,ok", "own"],
  ["a key's, for two,", { credential: "token" }, "forbidden,forbidden,ok", ""],
  ["nobody's", {}, "ok,ok,ok", ""],
])("%s credential goes only to its own GitHub", async ([, caller, ...expected]) => {
  expect(await tryEach(caller, HOSTS)).toEqual(expected);
});

test("a person's token does not go to a gateway's only GitHub, if that is another", async () => {
  const person = { credential: "token", credentialHost: "github.com" };
  expect(await tryEach(person, { own: "git.example.com" })).toEqual(["forbidden", ""]);
});

test("a Hubward server that is not marked as GitHub's does not lend its credential to an unlinked person", async () => {
  const agent = await gateway({ hub: hub.service() }, undefined, { caller: { lacksCredential: UNLINKED } });
  expect((await agent.fail("hub__get_me", {})).message).toContain('"github": true');
});
