import type { Client } from "@modelcontextprotocol/client";
import type { Library, Sent } from "../library.ts";
import type { Attempt } from "./requests.ts";

export type Send = <Result>(sent: Partial<Sent>, attempt: Attempt<Result>) => Promise<Result>;

export const FRESH = { cacheMode: "bypass" } as const;

/** What the server declares beside tools. Lists come whole, and results without the members of the server's era. */
export function libraryOf(client: Client, send: Send): Library {
  const { resources, prompts, completions } = client.getServerCapabilities() ?? {};
  return {
    resources: resources && {
      list: async (host) => (await send({ host }, (params) => client.listResources(params, FRESH))).resources,
      templates: async (host) =>
        (await send({ host }, (params) => client.listResourceTemplates(params, FRESH))).resourceTemplates,
      async read({ uri, ...sent }) {
        const { contents, _meta } = await send(sent, (added, options) =>
          client.request({ method: "resources/read", params: { uri, ...added } }, options),
        );
        return { contents, _meta };
      },
    },
    prompts: prompts && {
      list: async (host) => (await send({ host }, (params) => client.listPrompts(params, FRESH))).prompts,
      async get({ name, arguments: args, ...sent }) {
        const { description, messages, _meta } = await send(sent, (added, options) =>
          client.getPrompt({ name, arguments: args, ...added }, options),
        );
        return { description, messages, _meta };
      },
    },
    complete:
      completions &&
      (async ({ ref, argument, known, ...sent }) => {
        const params = { ref, argument, context: { arguments: known } };
        return (await send(sent, (added, options) => client.complete({ ...params, ...added }, options))).completion;
      }),
  };
}
