import type { CallToolResult, PrimitiveSchemaDefinition, Progress, Tool } from "@modelcontextprotocol/server";
import type { Library } from "./library.ts";

export type { CallToolResult, Progress, Tool };

export type ListName = "tools" | "resources" | "prompts";

/** A field of a form: a string, number, boolean or choice. */
export type PrimitiveField = PrimitiveSchemaDefinition;

/** What a server offers, with no word of transports or protocol revisions. */
export interface Service extends Library {
  info: { name: string; title?: string; version: string };
  instructions?: string;
  /** Declared among its capabilities, each with its settings. */
  extensions?: Record<string, Record<string, string | number>>;
  listTools(): Tool[] | Promise<Tool[]>;
  /** After a `Question`, the same call comes again with its `answer`, or never. */
  callTool(call: ToolCall): Promise<CallToolResult | Question>;
  /** For a service whose lists can change: tells `listener` when one has, until the returned function is called. */
  subscribe?: (listener: (list: ListName) => void) => () => void;
}

export interface ToolCall {
  name: string;
  arguments: Record<string, unknown>;
  /** Aborts when the client cancels or goes away, and may also abort once the call has been answered. */
  signal: AbortSignal;
  /** Whether the client can show its user a form. Return a `Question` only when it can. */
  canAsk: boolean;
  /** Whether it can send its user to a web page, for a `Question` with a `url`. */
  canOpenUrl?: boolean;
  answer?: Answer;
  /** The request's `_meta`. */
  meta?: Record<string, unknown>;
  /** Present when the client wants to hear of progress. */
  onProgress?: (progress: Progress) => void;
}

export interface Question {
  /** With a `url`, the user is asked to open that page, and there is no form. */
  ask: { message: string; fields: Record<string, PrimitiveField>; required?: string[]; url?: string };
  /** Comes back in the answer. The client can read, alter and replay it. */
  state: string;
}

/** What the client says its user answered. Nothing here is verified, not even that a question was asked. */
export interface Answer {
  state: string | undefined;
  action: "accept" | "decline" | "cancel";
  content: Record<string, unknown>;
  /** Why the client gave no answer, which counts as `cancel`. */
  failure?: string;
}

/** Thrown by `callTool` for a name that is not on offer. The client gets a protocol error, not a failed result. */
export class UnknownTool extends Error {
  override readonly name: string = "UnknownTool";

  constructor(tool: string, advice?: string) {
    super(`Unknown tool: ${tool.slice(0, 128)}${advice ? `. ${advice}` : ""}`);
  }
}
