import type { Host, Library, Prompt } from "@hubward/mcp";
import type { Member } from "./member.ts";
import { findOwnName, findServer, fullName } from "./names.ts";
import type { Resources } from "./resources.ts";

/** It offers all three whatever the servers do, since one that comes late may have them. */
export function gatewayLibrary(members: Member[], resources: Resources): Library {
  const promptsOf = (member: Member, host?: Host): Promise<Prompt[]> =>
    member.list(member.prompts, ({ prompts }) => prompts?.list(host));

  async function findPrompt(full: string, host?: Host): Promise<{ member: Member; name: string } | undefined> {
    const member = findServer(members, full);
    if (!member) return undefined;
    const listNames = async (): Promise<string[]> => (await promptsOf(member, host)).map(({ name }) => name);
    return { member, name: await findOwnName(member.name, full, listNames) };
  }

  return {
    resources,
    prompts: {
      async list(host) {
        const named = async (member: Member): Promise<Prompt[]> =>
          (await promptsOf(member, host)).map((prompt) => ({ ...prompt, name: fullName(member.name, prompt.name) }));
        return (await Promise.all(members.map(named))).flat();
      },
      async get(request) {
        const found = await findPrompt(request.name, request.host);
        return found && (await found.member.reach()).service.prompts?.get({ ...request, name: found.name });
      },
    },
    async complete(request) {
      const { ref, host } = request;
      const found = await (ref.type === "ref/prompt" ? findPrompt(ref.name, host) : resources.locate(ref.uri, host));
      if (!found) return undefined;
      const { member, ...own } = found;
      const { complete } = (await member.reach()).service;
      return complete ? complete({ ...request, ref: { ...ref, ...own } }) : { values: [] };
    },
  };
}
