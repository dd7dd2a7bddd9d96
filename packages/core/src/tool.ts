import { definitions } from "./generated/definitions.ts";
import type { Feature, Toolset } from "./generated/toolsets.ts";
import { extend, type JsonObject, type JsonSchema, mapSubschemas } from "./json-schema.ts";

/** From harmless to hard to undo. */
export const EFFECTS = ["read", "write", "risky", "destructive"] as const;
export type Effect = (typeof EFFECTS)[number];

/** A result's `_meta.ifc`: whether outsiders could have written it, and whether they may read it. */
export interface FlowLabel {
  integrity: "trusted" | "untrusted";
  confidentiality: "public" | "private";
}

/** An entry of `schemas/toolsets.json`. */
export interface ToolsetFacts {
  description: string;
  default?: boolean;
  /** Its tools are on offer even where another toolset keeps them behind a feature. */
  ignoresFeatures?: boolean;
}

/** An entry of `schemas/features.json`. */
export interface FeatureFacts {
  description: string;
  /** `--insiders` switches it on. */
  insiders?: boolean;
  /** Tools that stay on offer although this feature's tools do some of their work. */
  overlaps?: string[];
}

/** What GitHub asks of a write, beside scopes. Nobody is asked to confirm one that is known to lack it. */
export interface Needs {
  /** The least role in the repository. */
  role?: "triage" | "push" | "admin";
  /** Whoever wrote the target needs no role. */
  orAuthor?: boolean;
  /** Of a fine-grained token or an app: write access under any one of these. */
  permissions?: string[];
  /** What must be switched on in the repository. */
  feature?: "issues" | "pull_requests";
  /** It changes nothing inside the repository, so that may be archived. */
  worksInArchive?: boolean;
}

/** What may differ between the methods of one tool. */
export interface OperationFacts {
  effect: Effect;
  /** A higher effect for calls with certain argument values, such as an approving review. */
  raises?: { when: JsonObject; to: Effect };
  needs?: Needs;
  /** Arguments that this method needs, beside those that the whole tool requires. */
  required?: string[];
  /** Arguments that are meant for other methods, and are an error with this one. */
  refuses?: string[];
  /** Arguments of which at least one must be given. */
  someOf?: string[];
  /** Groups of arguments of which at most one may be given. */
  exclusive?: string[][];
  /** The read that shows whether a write landed: a tool, then its method if it has any. */
  settledBy?: string;
  /** The argument that lists separate writes. A call with several runs as a change set, so the handler gets only one. */
  batch?: string;
  /** Why a write cannot recognise its own effect after a lost reply. Every other write can. */
  untraceable?: string;
  /** Why a write cannot be undone. The plan of every other write has its inverse. */
  irreversible?: string;
  /** What undoing a write does not take back. */
  undoLeaves?: string;
  /** The answer has no author of its own, but all of it is by whoever opened the pull request that the call names. */
  byPullRequestAuthor?: boolean;
  /** The answer has ids of the kind that `target.id` takes, and so shows which repository they belong to. */
  showsIds?: boolean;
  /** The parts of the information-flow label that do not follow from the repositories' visibility. */
  ifc?: Partial<FlowLabel>;
  /** Its label may say private, yet nothing in it is secret but what its rows' repositories hold. It taints no later write. */
  harmless?: boolean;
}

/** An input schema's `x-tool`. */
export interface ToolFacts extends OperationFacts {
  name: string;
  /** Former tools whose work this one does. Their names select it, but cannot be called. */
  aliases?: string[];
  title: string;
  toolsets: Toolset[];
  /** Why no guide in `skills/` names it. Every other tool is in one. */
  inNoSkill?: string;
  /** Scopes of a classic token, any one of which will do. */
  scopes: string[];
  /** No one of `scopes` is enough: the token needs them all. */
  needsAllScopes?: boolean;
  enabledBy?: Feature;
  disabledBy?: Feature;
  /** The arguments that name what a call acts on. */
  target?: {
    /** The owner's, and then the name's. */
    repository?: [string, string];
    /** The same for a repository that the call creates. */
    destination?: [string, string];
    /** Its owner's, and then its number's. */
    project?: [string, string];
    ref?: string;
    path?: string;
    number?: string;
    pin?: string;
    /** A URL or URI. */
    link?: string;
    /** An id that GitHub finds in any repository, whichever the call names. */
    id?: string;
  };
  /** The tool with `files` that could make the same commit. What a policy says of that one holds for this too. */
  commitsLike?: string;
  /** Its `query` can reach any repository. */
  searchesRepositories?: boolean;
  /** It reads only what belongs to no repository, such as users and teams. */
  showsNoRepository?: boolean;
  /** The values of the `method` argument, each with the facts in which it departs from the tool's. */
  methods?: Record<string, Partial<OperationFacts>>;
  /** The members that each listed item has when the `fields` argument names none. */
  projection?: string[];
  /** The members of its items' schema that GitHub gives only for a single one, and never in this list. */
  neverListed?: string[];
  /** How to filter in ways for which it has no argument. It is the hint when an argument is not known. */
  otherFilters?: string;
  /** It is made of other tools, so `@hubward/compose` answers it and the server has no handler. */
  composed?: boolean;
  /** Only a person's answer will do, whatever `--confirm` says. */
  requiresPerson?: boolean;
  /** Lockdown refuses every call, before any request. */
  refusedInLockdown?: boolean;
  /** Each of its requests is sent only once, whatever the answer. */
  neverRetried?: boolean;
}

export interface InputSchema extends JsonSchema {
  description: string;
  "x-tool": ToolFacts;
}

export interface Tool extends ToolFacts {
  description: string;
  /** Every argument the tool takes, `method`, `cursor` and `confirm` included. */
  readonly input: JsonSchema;
  /** The shapes of its own answer, without the members that all tools share. */
  readonly outputs: JsonSchema[];
}

/** Makes a tool of its two schemas, which may refer to the shared definitions as `#/$defs/Name`. */
export function toolOf({ description, "x-tool": facts, ...own }: InputSchema, output: JsonSchema): Tool {
  let input: JsonSchema | undefined;
  let outputs: JsonSchema[] | undefined;
  // A server offers few of the tools, and a host waits for it to start.
  return {
    ...facts,
    description,
    get input() {
      return (input ??= inputOf(facts, own));
    },
    get outputs() {
      return (outputs ??= branchesOf(inline(output)));
    },
  };
}

function inputOf({ methods, effect, composed }: ToolFacts, own: JsonSchema): JsonSchema {
  const method: JsonSchema = methods
    ? { properties: { method: { type: "string", enum: Object.keys(methods) } }, required: ["method"] }
    : {};
  const shared = definition(effect === "read" ? "ReadArguments" : "WriteArguments");
  // A script's answer has no pages.
  return extend(extend(method, inline(own)), composed && effect === "read" ? { ...shared, properties: {} } : shared);
}

function branchesOf(schema: JsonSchema): JsonSchema[] {
  return schema.anyOf ?? [schema];
}

const inlined = new Map<string, JsonSchema>();

/** A definition of `schemas/shared`, with no `$ref` left in it. */
export function definition(name: string): JsonSchema {
  const source = definitions[name];
  if (!source) throw new Error(`There is no shared definition called ${name}.`);
  const schema = inlined.get(name) ?? inline(source);
  inlined.set(name, schema);
  return schema;
}

function inline({ $ref, ...siblings }: JsonSchema): JsonSchema {
  const own = mapSubschemas(siblings, inline);
  return $ref === undefined ? own : extend(definition($ref.replace("#/$defs/", "")), own);
}
