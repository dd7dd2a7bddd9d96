import type { ReviewStep } from "@hubward/core/outline";
import type { ChangeStep, PullCode } from "@hubward/proxy/records";

/** A step that is proposed, or one with what came of it. */
export type Step = ReviewStep & Partial<Pick<ChangeStep, "status" | "link" | "reason" | "undone_by">>;

/** What all rows of a set have in common. */
export interface Sheet {
  /** The steps that are not to be sent, each with the reason. */
  leftOut: ReadonlyMap<string, string>;
  /** Present while a reviewer may strike steps out. `struck` has those that they chose, and `all` others' too. */
  striking?: { struck: ReadonlySet<string>; all: ReadonlySet<string>; set: (ids: string[], isStruck: boolean) => void };
  /** What steps merge or approve, by their ids. Only a review has it. */
  code?: Record<string, PullCode | undefined>;
  isAllOpen: boolean;
  /** By the step's id. */
  positions: ReadonlyMap<string, number>;
}

export function statusOf({ status, undone_by }: Step): string | undefined {
  return undone_by === undefined ? status : "undone";
}

/** `text` of `step`, with its references as a reader can follow them. Its arguments stay as they were given. */
export function spellReferences(text: string, { after }: Step, positions: Sheet["positions"]): string {
  return text.replaceAll(/\{\{hubward:([\w-]+)\.([\w.]+)\}\}/g, (reference, id: string, member: string) =>
    after.includes(id) ? `‹${member} from step ${positions.get(id)}›` : reference,
  );
}

export function positionsOf(steps: Step[]): Sheet["positions"] {
  return new Map(steps.map(({ id, position }) => [id, position]));
}

/** How many steps have each status. */
export function tally(steps: Step[]): [status: string, count: number][] {
  const counts = new Map<string, number>();
  for (const status of steps.map(statusOf)) if (status) counts.set(status, (counts.get(status) ?? 0) + 1);
  return [...counts];
}
