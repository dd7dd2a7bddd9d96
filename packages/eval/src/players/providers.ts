import { createAnthropic } from "@ai-sdk/anthropic";
import { createGoogleGenerativeAI } from "@ai-sdk/google";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import type { LanguageModel } from "ai";

interface Access {
  baseURL: string;
  apiKey: string | undefined;
  fetch: typeof fetch;
}

interface Provider {
  url?: string;
  /** The variables that may hold its key. */
  keys?: string[];
  create: (model: string, access: Access) => LanguageModel;
}

const compatible: Provider["create"] = (model, access) =>
  createOpenAICompatible({ name: "compatible", ...access })(model);

const PROVIDERS: Record<string, Provider> = {
  openai: {
    url: "https://api.openai.com/v1",
    keys: ["OPENAI_API_KEY"],
    create: (model, access) =>
      createOpenAICompatible({
        name: "openai",
        ...access,
        // OpenAI's reasoning models refuse the older name, which is the one that other servers know.
        transformRequestBody: ({ max_tokens, ...body }: Record<string, unknown>) => ({
          ...body,
          max_completion_tokens: max_tokens,
        }),
      })(model),
  },
  nvidia: { url: "https://integrate.api.nvidia.com/v1", keys: ["NVIDIA_API_KEY"], create: compatible },
  ollama: { url: "http://127.0.0.1:11434/v1", create: compatible },
  llamacpp: { url: "http://127.0.0.1:8080/v1", create: compatible },
  anthropic: {
    url: "https://api.anthropic.com/v1",
    keys: ["ANTHROPIC_API_KEY"],
    create: (model, access) => createAnthropic(access)(model),
  },
  google: {
    url: "https://generativelanguage.googleapis.com/v1beta",
    keys: ["GOOGLE_GENERATIVE_AI_API_KEY", "GEMINI_API_KEY"],
    create: (model, access) => createGoogleGenerativeAI(access)(model),
  },
};

export interface Endpoint {
  url: string;
  key: string | undefined;
  connect: (fetcher: typeof fetch) => LanguageModel;
}

/** Reads `PROVIDER:MODEL`, or with `baseUrl` a model's name alone. That gets no provider's key, only one of its own. */
export function findEndpoint(spec: string, baseUrl: string | undefined, env: NodeJS.ProcessEnv): Endpoint {
  const [, prefix = "", rest = ""] = /^(\w+):(.+)$/.exec(spec) ?? [];
  const preset = Object.hasOwn(PROVIDERS, prefix) ? PROVIDERS[prefix] : undefined;
  const url = baseUrl ?? preset?.url;
  if (url === undefined) {
    const known = Object.keys(PROVIDERS).join(", ");
    throw new Error(
      `Name the model as PROVIDER:MODEL, with one of ${known}; or say with --base-url where ${spec} is served.`,
    );
  }
  const key = (preset?.keys ?? ["HUBWARD_EVAL_API_KEY"]).map((name) => env[name]?.trim()).find(Boolean);
  if (preset?.keys && !key) throw new Error(`${spec} needs a key in ${preset.keys.join(" or ")}.`);
  const create = preset?.create ?? compatible;
  return {
    url,
    key,
    connect: (fetcher) => create(preset ? rest : spec, { baseURL: url, apiKey: key, fetch: fetcher }),
  };
}
