import type { CallToolResult, PrimitiveSchemaDefinition, Progress, Tool } from "@modelcontextprotocol/server";
import type { Host, InputRequests, Relay } from "./host.ts";
import type { Answer, Library, Sent } from "./library.ts";

export type { Answer, CallToolResult, Progress, Tool };

export type ListName = "tools" | "resources" | "prompts";

/** A field of a form: a string, number, boolean or choice. */
export type PrimitiveField = PrimitiveSchemaDefinition;

/** What a server offers, with no word of transports or protocol revisions. */
export interface Service extends Library {
  info: { name: string; title?: string; version: string };
  instructions?: string;
  /** Declared among its capabilities, each with its settings. */
  extensions?: Record<string, Record<string, string | number>>;
  listTools(host?: Host): Tool[] | Promise<Tool[]>;
  /** For a service whose schemas may have `x-mcp-header`: the listed tool against which a call's headers are checked. */
  findTool?: (name: string) => Promise<Tool | undefined>;
  /** After a `Question`, the same call comes again with its `answer`, or never. */
  callTool(call: ToolCall): Promise<CallToolResult | Question>;
  /** For a service whose lists can change: tells `listener` when one has, until the returned function is called. */
  subscribe?: (listener: (list: ListName) => void) => () => void;
  /** The `ui://` resources that show the results of tools, by the tool's name. Only hosts with MCP Apps hear of them. */
  views?: ReadonlyMap<string, string>;
  /** For a service that stands before another server. */
  relay?: Relay;
}

export interface ToolCall extends Sent {
  name: string;
  arguments: Record<string, unknown>;
  /** Whether the client can show its user a form. Return a `Question` only when it can. */
  canAsk: boolean;
  /** Whether it can send its user to a web page, for a `Question` with a `url`. */
  canOpenUrl?: boolean;
  /** Whether it has declared MCP Apps, and so hands a result's `_meta` to a view. */
  showsApps?: boolean;
  /** This process makes it for an operator, who may undo anyone's change set and waits for its end. No client can set it. */
  isByOperator?: boolean;
  /** Aborts when this process begins to shut down. A call that only waits should then answer. */
  stopping?: AbortSignal;
  /** For a call that has waited: the `performance.now()` by which long work should pause and answer. */
  answerBy?: number;
}

export interface Question {
  /** With a `url`, the user is asked to open that page, and there is no form. */
  ask: { message: string; fields: Record<string, PrimitiveField>; required?: string[]; url?: string };
  /** Comes back in the answer. The client can read, alter and replay it. */
  state: string;
  /** A relayed server's own requests, which a modern client gets in place of `ask`. */
  requests?: InputRequests;
}

/** Thrown by `callTool` for a name that is not on offer. The client gets a protocol error, not a failed result. */
export class UnknownTool extends Error {
  override readonly name: string = "UnknownTool";

  constructor(tool: string, advice?: string) {
    super(`Unknown tool: ${tool.slice(0, 128)}${advice ? `. ${advice}` : ""}`);
  }
}
