import type { Inverse, PullCode } from "@hubward/changes";
import type { Change, Operations, Tool } from "@hubward/core";
import type { JsonObject, NamedCall, Needs, RepositoryName } from "@hubward/core/internal";
import type { Clock, Host, Position, Writer } from "@hubward/github";
import type { CachingReader, Grant } from "@hubward/github/internal";
import type { CodeCache } from "./code/cache.ts";
import type { ToolCall } from "@hubward/mcp";
import type { Redactor } from "./result/redactor.ts";

/** What a tool's file exports: one operation, or one for each method. The types come from the tool's schemas. */
export type Handler<Name extends keyof Operations> = Implementation<Operations[Name]>;

type Implementation<Signature> = Signature extends { writes: infer Writes; input: infer Input; output: infer Output }
  ? Writes extends true
    ? Write<Input, Output>
    : Read<Input, Output>
  : { [Method in keyof Signature]: Implementation<Signature[Method]> };

export interface Read<Input, Output> {
  (input: Input, context: Context): Promise<ReadResult<Output>>;
  long?: LongRead<Input>;
}

export type Write<Input, Output> = (input: Input, context: Context) => Promise<Plan<Output>>;

export interface Context {
  /** Reads only. The client that writes is handed to `commit`, by the gate. */
  github: CachingReader;
  host: Host;
  /** What kind of token the call has, if its form says. */
  tokenKind: Grant["kind"];
  /** The write is being staged for another token, so what this one may change says nothing. */
  isStaged: boolean;
  /** The page that the caller wants, whether by paging arguments or by cursor. */
  page: Place & { size: number };
  /** Where a read's answer is cut. */
  maxResultBytes: number;
  /** The most lines from the end of a job log that may be asked for. */
  contentWindowSize: number;
  /** Every result is redacted whole. A handler needs this only to cut, search or edit a text. */
  redactor: Redactor;
  /** The code that has been searched. */
  openCache: () => Promise<CodeCache>;
  /** Reads once for all entries of a batch. `name` must hold all that the result depends on. */
  readForBatch: <Value>(name: unknown, read: () => Promise<Value>) => Promise<Value>;
  /** Whether the caller is offered a tool. */
  offers: (tool: string) => boolean;
  /** The tools that the caller is shown, which its token's scopes can make fewer. */
  listedTools: () => Promise<Tool[]>;
  /** Throws if lockdown withholds what this author has written in the call's repository. */
  requireTrusted: (login: string | undefined) => Promise<void>;
  /** For a read that waits or takes long: the time, whether the caller has cancelled, and a way to say how far it is. */
  clock: Clock;
  signal: AbortSignal;
  reportProgress: NonNullable<ToolCall["onProgress"]>;
  /** Tells the caller something they must know. */
  warn: (message: string) => void;
  /**
   * Set when an earlier attempt at this very write was cut off, so that it may have landed. The plan must then say what
   * is left to do: `unchanged` if all of it landed, `resumes` if a part did, and neither if none did. A planner that
   * cannot tell throws `outcome_unknown`.
   */
  interrupted?: Interrupted;
}

export interface Interrupted {
  /** The `baseline` of the plan that was cut off. */
  baseline: JsonObject;
}

/** A place in a list: one of GitHub's pages, and how many of its rows lie before the place. */
export interface Place {
  position?: Position;
  skip?: number;
}

/**
 * A value before its schema has shaped it. Optional members may still be null, and GitHub's own objects can be spread
 * into it, since members that the schema lacks are dropped.
 */
export type Draft<Value> = Value extends (infer Item)[]
  ? Draft<Item>[]
  : Value extends object
    ? { [Key in keyof Value]: Draft<Value[Key]> | (undefined extends Value[Key] ? null : never) }
    : Value;

/** What a read gives: its value, and beside that what is no part of the value. */
export type ReadResult<Output> = Draft<Output> & Paging & Attachments;

export interface Paging {
  total?: number;
  /** Where the list goes on, if it does. */
  more?: Place;
  /** Stands for the place that was asked for, in the cursors that lead into this answer. */
  here?: Place;
}

export interface Attachments {
  image?: { data: string; mimeType: string };
  /** Replaces the schema's `projection`. */
  projection?: string[];
  /** A read whose members join these. */
  through?: Reading;
}

/** How the pager serves a read whose one result can fill many pages. */
export interface LongRead<Input> {
  /**
   * Asks GitHub for a small value that changes whenever the result would, such as a commit's SHA. While it stays the same,
   * later pages are cut from a snapshot. With `undefined`, nothing is kept.
   */
  version: (input: Input, context: Context) => Promise<unknown>;
  /** The most `items` on a page, for a read that gives more at once. */
  pageSize?: (input: Input, context: Context) => number;
}

/** A read in the name of another tool, which must be on offer. */
export interface Reading {
  /** Calls that would show the same; the first whose tool is on offer is made. */
  calls: NamedCall[];
  /** Further tools whose data it shows. */
  alsoShows?: string[];
  /** Answers instead of the tool's handler, in the shape of this definition of `schemas/shared`. */
  instead?: { shape: string; read: (context: Context) => Promise<ReadResult<object>> };
}

/** A write that has not happened yet. Planning runs again after the user has answered, so it must change nothing. */
export interface Plan<Output> {
  /** One line in our own words, with no text by other people: "Close issue #7". */
  summary: string;
  /** Where the write lands, for a tool whose arguments need not say. */
  repository?: RepositoryName;
  /** Whether outsiders can read what is written, for a write that lands in no repository. Unless told, they can. */
  public?: boolean;
  /** Names what the preview shows, if that is private although it is in no private repository. */
  secret?: string;
  /** What is acted on, as GitHub has it now. Its `user` is the login of whoever wrote it. */
  target?: JsonObject;
  /** Other things that the write touches, each in the form of `target`, with `repository` if it may be another. */
  related?: JsonObject[];
  /** An issue that the write touches but the plan could not find, so that it may be in any repository. */
  unknownIssueId?: number;
  change: Change;
  /** The state that the plan rests on. If one moves between preview and confirmation, nothing is written. */
  pins?: Pins;
  /** What this write needs beyond what its schema says: a role, and of the token a scope or else a permission. */
  needs?: { role?: Needs["role"]; why: string; scope?: string; permission?: string; isClassicOnly?: boolean };
  /**
   * What a commit takes from other commits, in the form of `files`, for the checks that otherwise go by arguments. Unless
   * `isWhole`, a content that the preview does not show is left empty.
   */
  readTaken?: (options: { isWhole: boolean }) => Promise<JsonObject[]>;
  /** The code that the write merges or approves, for a reviewer. */
  readCode?: () => Promise<PullCode>;
  /** The repository that the write brings into being. */
  creates?: RepositoryName;
  /** Text that a user who is asked must type to accept. */
  typeToConfirm?: string;
  /** Replaces the schema's `settledBy`, where the read that shows the write depends on an argument. */
  settledBy?: string;
  /** The result, when GitHub is already as the caller wants it. Nobody is asked and nothing is sent. */
  unchanged?: Draft<Output>;
  /** What tells this write's effect from things that were there before it. It is journalled, so keep it small. */
  baseline?: JsonObject;
  /** An interrupted attempt has landed in part, and `commit` does only the rest. Its own work has moved the pins. */
  resumes?: boolean;
  /** The calls that put back what this write replaces, in their order. They are journalled before it is sent. */
  undo?: Inverse[];
  /** Replaces `undo` once the result is known, for a write that makes something. A recovered write's `unchanged` is one too. */
  undoWith?(result: Draft<Output>): Inverse[];
  /** Why this call cannot be undone, although others of its operation can. */
  irreversible?: string;
  /** Replaces the schema's `undoLeaves`; `null` if this call leaves nothing. */
  undoLeaves?: string | null;
  commit: (writer: Writer, attempt: Attempt) => Promise<Draft<Output>>;
}

/** Values by name, under the name of the resource that they belong to. */
export type Pins = Record<string, Record<string, string | number>>;

/** Runs a step that follows a write which has landed. Its failure is reported in `failed`, and gives `undefined`. */
export type Attempt = <Result>(step: string, run: () => Promise<Result>) => Promise<Result | undefined>;
