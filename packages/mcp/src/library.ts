import type {
  CacheHint,
  CompleteRequestParams,
  CompleteResult,
  GetPromptResult,
  Prompt,
  ReadResourceResult,
  Resource,
  ResourceTemplateType,
} from "@modelcontextprotocol/server";
import type { Skill } from "@modelcontextprotocol/server/ext/skills";

export type { CacheHint, Prompt, Resource, Skill };
export type ResourceTemplate = ResourceTemplateType;
export type ResourceResult = ReadResourceResult & CacheHint;
export type PromptResult = GetPromptResult;
export type Completion = CompleteResult["completion"];

type Awaitable<Value> = Value | Promise<Value>;

/**
 * What a service may offer beside tools. Each member that is present is declared as a capability. A method answers
 * `undefined` for what it does not have; that, and a thrown `Failure`, reach the client as protocol errors.
 */
export interface Library {
  resources?: Resources;
  prompts?: Prompts;
  complete?: (request: CompletionRequest) => Awaitable<Completion | undefined>;
  /** The skills extension. A skill's files are read through `resources`. */
  skills?: Skills;
  /** How long a client may keep the lists of these; by default, not at all. */
  listCache?: CacheHint;
}

export interface Resources {
  list(): Awaitable<Resource[]>;
  templates(): Awaitable<ResourceTemplate[]>;
  read(request: ResourceRequest): Awaitable<ResourceResult | undefined>;
}

export interface ResourceRequest {
  uri: string;
  signal: AbortSignal;
  /** The request's `_meta`. */
  meta?: Record<string, unknown>;
}

export interface Prompts {
  list(): Awaitable<Prompt[]>;
  get(request: {
    name: string;
    arguments: Record<string, string>;
    signal: AbortSignal;
  }): Awaitable<PromptResult | undefined>;
}

export interface CompletionRequest extends Pick<CompleteRequestParams, "ref" | "argument"> {
  /** The arguments that are already filled in. */
  known: Record<string, string>;
  signal: AbortSignal;
}

export interface Skills {
  list(): Awaitable<Skill[]>;
  get(uri: string): Awaitable<Skill | undefined>;
  /** The direct children of a directory. */
  readDirectory?: (uri: string) => Awaitable<Resource[] | undefined>;
}
