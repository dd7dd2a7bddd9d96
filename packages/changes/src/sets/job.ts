import type { ToolCall } from "@hubward/mcp";
import type { Composition, Step } from "../change-set.ts";
import type { Journal } from "../journal.ts";
import type { Keeper, Offer } from "../keeper.ts";
import type { Progress } from "../progress.ts";
import type { Notice } from "./progress-notices.ts";

/** How many steps are judged together. A step reads a few things at once, and GitHub allows a hundred requests. */
export const STEPS_AT_ONCE = 24;

export interface RunOptions {
  /** How long one call works on a set before it answers with what is pending. Many hosts give up after a minute. */
  answerWithinMs?: number;
  /** Waits for GitHub's pace. */
  sleep?: (milliseconds: number, signal: AbortSignal) => Promise<unknown>;
}

/** One call that works on a set. */
export interface Context extends RunOptions, Pick<Offer, "maxResultBytes" | "host" | "rule"> {
  keeper: Keeper;
  journal: Journal;
  request: ToolCall;
  reportProgress: (notice: Notice) => void;
  confirm: boolean | undefined;
  /** When to stop sending steps, by `performance.now`. */
  deadline: number;
}

export interface SetStep extends Step {
  id: string;
}

export interface StagedSet {
  id: string;
  title?: string;
  steps: SetStep[];
}

/** A set as it is asked for. */
export interface Wanted extends Pick<Composition, "tool" | "title" | "undoes" | "irreversible"> {
  steps: SetStep[];
  /** Given when the call has named a set that exists. */
  id?: string;
}

/** A set that a call is working on, under its lease. */
export interface Job extends Context, Wanted {
  id: string;
  /** Nothing is stored under its id yet. */
  isNew: boolean;
  progress: Progress;
  /** The user who has just agreed to it has also allowed such writes for an hour. */
  grantsAllowance?: boolean;
  /** It goes on after its undo, only to learn what had landed before that. */
  isUndone?: boolean;
}
