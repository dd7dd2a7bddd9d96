import type { Client } from "@modelcontextprotocol/client";
import type { Library } from "../library.ts";

type Send = <Result>(request: () => Promise<Result>) => Promise<Result>;

const FRESH = { cacheMode: "bypass" } as const;

/** What the server declares beside tools. Lists come whole, and results without the members of the server's era. */
export function libraryOf(client: Client, send: Send): Library {
  const { resources, prompts, completions } = client.getServerCapabilities() ?? {};
  return {
    resources: resources && {
      list: async () => (await send(() => client.listResources(undefined, FRESH))).resources,
      templates: async () => (await send(() => client.listResourceTemplates(undefined, FRESH))).resourceTemplates,
      async read({ uri, signal, meta }) {
        const { contents, _meta } = await send(() => client.readResource({ uri, _meta: meta }, { ...FRESH, signal }));
        return { contents, _meta };
      },
    },
    prompts: prompts && {
      list: async () => (await send(() => client.listPrompts(undefined, FRESH))).prompts,
      async get({ signal, ...params }) {
        const { description, messages } = await send(() => client.getPrompt(params, { signal }));
        return { description, messages };
      },
    },
    complete:
      completions &&
      (async ({ known, signal, ...params }) =>
        (await send(() => client.complete({ ...params, context: { arguments: known } }, { signal }))).completion),
  };
}
