import type {
  CacheHint,
  CompleteRequestParams,
  CompleteResult,
  GetPromptResult,
  Progress,
  Prompt,
  ReadResourceResult,
  Resource,
  ResourceTemplateType,
} from "@modelcontextprotocol/server";
import type { Skill } from "@modelcontextprotocol/server/ext/skills";
import type { Host } from "./host.ts";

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

/** What comes with any request, beside its subject. */
export interface Sent {
  /** Aborts when the client cancels or goes away, and may also abort once the request has been answered. */
  signal: AbortSignal;
  /** The request's `_meta`. */
  meta?: Record<string, unknown>;
  /** Present when the client wants to hear of progress. */
  onProgress?: (progress: Progress) => void;
  answer?: Answer;
  /** Present for a service that has a `relay`. */
  host?: Host;
}

/** What the client says its user answered. Nothing here is verified, not even that a question was asked. */
export interface Answer {
  state: string | undefined;
  action: "accept" | "decline" | "cancel";
  content: Record<string, unknown>;
  /** Why the client gave no answer, which counts as `cancel`. */
  failure?: string;
  /** To a question's `requests`, by their keys. */
  responses?: Record<string, unknown>;
}

export interface Resources {
  list(host?: Host): Awaitable<Resource[]>;
  templates(host?: Host): Awaitable<ResourceTemplate[]>;
  read(request: ResourceRequest): Awaitable<ResourceResult | undefined>;
}

export interface ResourceRequest extends Sent {
  uri: string;
}

export interface Prompts {
  list(host?: Host): Awaitable<Prompt[]>;
  get(request: Sent & { name: string; arguments: Record<string, string> }): Awaitable<PromptResult | undefined>;
}

export interface CompletionRequest extends Sent, Pick<CompleteRequestParams, "ref" | "argument"> {
  /** The arguments that are already filled in. */
  known: Record<string, string>;
}

export interface Skills {
  list(): Awaitable<Skill[]>;
  get(uri: string): Awaitable<Skill | undefined>;
  /** The direct children of a directory. */
  readDirectory?: (uri: string) => Awaitable<Resource[] | undefined>;
}
