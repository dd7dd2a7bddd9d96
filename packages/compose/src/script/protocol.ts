// What the thread that runs a script and the one that serves calls say to each other.

export const LIMITS = {
  computingMs: 5000,
  memoryBytes: 64 * 2 ** 20,
  calls: 1000,
  /** Of the arguments of all its calls together, as of one message. */
  argumentCharacters: 16 * 2 ** 20,
  logCharacters: 4000,
};

/** The members that a result can have, each with its own, or with what it is when GitHub has left it out. */
export interface Shape {
  members?: Record<string, Shape>;
  item?: Shape;
  filler?: [] | "";
  /** The argument without which it is left out, and which this call lacks. */
  needs?: string;
}

export interface ScriptError {
  message: string;
  /** Of a tool's failure. */
  code?: string;
  hint?: string;
  line?: number;
}

export type Reply = { value: unknown; shape: Shape } | { error: ScriptError };

export interface CallMessage {
  type: "call";
  id: number;
  tool: string;
  /** As JSON. */
  arguments: string;
  /** It is for the items of all pages, at most this many. */
  wanted?: number;
  line?: number;
}

export type FromScript =
  | { type: "started" }
  | CallMessage
  | { type: "log"; text: string }
  /** `result` is JSON. `unread` names the tools that had a next page at which the script never looked. */
  | { type: "returned"; result?: string; unread: string[]; isWorn: boolean }
  | { type: "failed"; error: ScriptError; isWorn: boolean };

export type ToScript =
  | { type: "run"; source: string; tools: string[]; maxResultCharacters: number }
  /** `reply` is a `Reply` as JSON. */
  | { type: "reply"; id: number; reply: string };
