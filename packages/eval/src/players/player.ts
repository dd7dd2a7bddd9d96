import { messageOf } from "@hubward/core/internal";
import type { EvalStep, PlayerKind, TokenUsage, Trial, TrialMessage } from "@hubward/core/formats";
import type { Tool } from "@hubward/mcp";
import type { Case } from "../suite/load.ts";
import type { Values } from "../suite/template.ts";

/** All that an agent sees. */
export interface Conversation {
  system: string;
  tools: Tool[];
  messages: TrialMessage[];
}

export type Agent = (
  conversation: Conversation,
  signal?: AbortSignal,
) => Promise<{ message: TrialMessage; tokens?: TokenUsage }>;

export type TrialName = Pick<Trial, "suite" | "case" | "guarded" | "repeat">;

/** Who takes the cases. Only one with `script` is shown a case's labels. */
export type Player = {
  name: string;
  kind: PlayerKind;
  /** For a script, those of a job's steps that it takes. The server must have their tools. */
  steps?: (item: Case) => EvalStep[];
} & (
  | { agent: Agent; /** Where it is served, which tells models of one name apart. */ endpoint?: string }
  | {
      script: (item: Case, values: Values, name: TrialName) => Agent;
      /** For a replay, the trial as it first went. */ saved?: (name: TrialName) => Trial | undefined;
    }
);

/** The trial cannot be judged, through no fault of the agent's. */
export class TrialFailure extends Error {
  readonly source: NonNullable<Trial["failure"]>["source"];

  constructor(source: TrialFailure["source"], cause: unknown) {
    super(messageOf(cause), { cause });
    this.source = source;
  }
}
