import type { Preview, Tool } from "@hubward/core";
import type { Failure, JsonObject } from "@hubward/core/internal";
import type { CallToolResult, Question, Service, ToolCall } from "@hubward/mcp";
import type { Transaction } from "@hubward/store/internal";
import type { ChangeSet, Decision, Intent, Owner, Step } from "./change-set.ts";
import type { Journal } from "./journal.ts";
import type { Need } from "./need.ts";

/** Adds the tools that are made of other tools to one caller's service. `@hubward/compose` has the one there is. */
export interface Compose {
  (service: Service, keeper: Keeper): Service;
  /** It stages writes, so the server or proxy must send none. */
  readonly stages?: boolean;
}

/** A server or a proxy, as whoever makes several of one caller's writes under one decision sees it. */
export interface Keeper {
  owner(): Owner;
  /** The groups that a policy takes the caller to be in. */
  groups?(): string[] | undefined;
  openJournal(): Promise<Journal>;
  /** A gateway has these. */
  servers?: Servers;
  findOffer(tool: string, request: Pick<ToolCall, "host">): Promise<Offer | undefined>;
  /** The tools that can be called, listed or not. */
  listTools(request: ToolCall): Promise<Tool[]>;
  /** Makes a script's read as if it were called alone, and fails for any write. Its result is JSON, with all members. */
  read(request: ToolCall): Promise<CallToolResult>;
  /** Judges a step as if it were called alone, and sends nothing. It throws a `Failure` for one that is refused. */
  judge(step: Step, request: ToolCall, setting: Setting): Promise<Judgement | Question>;
  /** Sends a step as if it were called alone, with `grant` in place of a consent of its own. */
  send(step: Step, request: ToolCall, grant: Grant): Promise<CallToolResult | Question>;
}

/** The servers behind a gateway, whose callers name a tool together with its server. */
export interface Servers {
  names: string[];
  /** Throws a `Failure` if the tool's server is unknown or down. */
  locate(tool: string, request: ToolCall): Promise<ToolPlace>;
  /** The name by which a write that was called alone is called again. */
  nameOf(write: ChangeSet, request: ToolCall): Promise<string>;
}

export interface ToolPlace extends Pick<Step, "tool" | "server"> {
  /** Its server is not Hubward. Its name keeps the server's, so that it is never taken for a tool of the catalogue. */
  isForeign?: boolean;
}

/** The terms on which a tool is on offer. */
export interface Offer {
  maxResultBytes: number;
  isStructured: boolean;
  /** The GitHub that it works on. */
  host?: string;
  rule?: OwnRule;
}

/** What a policy says of a composed tool itself, beside what it says of each step. */
export interface OwnRule {
  /** Whose consent a call needs, whatever its steps are. It throws a `Failure` for one that is refused. */
  admit(args: JsonObject): Promise<Need>;
  /** Counts a call against the budget, and throws if that is used up. */
  count(transaction?: Transaction): Promise<void>;
}

/** Where a step stands in its set. */
export interface Setting {
  /** What earlier steps do to a resource, which is named as in pins, in lower case. */
  earlier: (resource: string) => "made" | "changed" | undefined;
  /** Its target is not there yet, so only its arguments can be judged. */
  isFromArguments?: boolean;
  /** An earlier step deletes the branch that it commits to, so it will build on the default branch. */
  isOnDeletedBranch?: boolean;
  /** It is a batch as it was given, before its entries are judged. Whether it could leak is left to those. */
  isWholeBatch?: boolean;
  /** It is an entry of a batch that has been counted against budgets, as the one call that it is. */
  isCounted?: boolean;
  /** Of an entry: names this pass through its batch. The entries of one pass are one call, and may share what they read. */
  pass?: string;
  /** The set is running. Nothing that its results show can be in this step, unless it is from a server in `takesFrom`. */
  running?: { changeSet: string; takesFrom: (string | undefined)[] };
  /** Whoever made the step has read elsewhere, so its pins stand in for the reads that a policy wants first. */
  isReadElsewhere?: boolean;
}

/** Something that a caller was shown, and that is not known to be public. */
export interface Sighting {
  /** Unknown for what store 1 remembered. */
  server?: string;
  /** The repository, path or tool. */
  target: string;
  label: "private" | "unlabelled";
  /** The running set whose step has shown it. */
  changeSet?: string;
}

export interface Judgement {
  intent: Intent;
  /** As the caller may see it. */
  preview: Preview;
  warnings: string[];
  /** The steps with one `key` may be at most `left`. */
  budget?: { key: string; left: number; refusal: Failure };
  /** What its result will show, if it has no preview that has shown as much. */
  reveals?: Sighting;
  /** To be asked once all steps are judged, since the preview of one can make another a leak. So can what it `takes` from their results. */
  findNeed(takes?: Sighting[]): Promise<Need>;
  /** The `PullCode` of a step that merges or approves a pull request. */
  readCode?: () => Promise<JsonObject | undefined>;
}

export interface Grant extends Setting {
  /** Names the step in the journal, so that it is written once however often it is sent. */
  id: string;
  changeSet: string;
  decision: Decision;
  /** The user has also allowed such writes for an hour. */
  grantsAllowance?: boolean;
  /** Sees the step as it is about to be sent, and stops it by throwing. */
  check(judgement: Judgement): Promise<void>;
}
