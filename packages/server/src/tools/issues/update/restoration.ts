import type { Inverse } from "@hubward/changes";
import type { IssueSummary, IssueWriteInput } from "@hubward/core";
import { resource } from "@hubward/core/internal";
import type { Draft, Plan } from "../../../operation.ts";
import { inverse } from "../../shared/inverse.ts";
import { undoing, unlessEmpty } from "../../shared/reversal.ts";
import type { Amendment, Subject } from "./amendment.ts";

/** One amendment's share of the update that takes them all back. */
export interface Restoration {
  args: Partial<Omit<IssueWriteInput, "method">>;
  expects?: Record<string, string>;
}

/** Gives nothing where nothing has changed. `result` is the issue after the write, once that is known. */
export type Restore = (result?: Draft<IssueSummary>) => Restoration | undefined;

/** It adds and removes single names, so it overwrites nothing and needs no pin. */
export function restoreNames(member: "labels" | "assignees", before: string[], after: string[]): Restore {
  const [lost, gained] = [without(before, after), without(after, before)];
  const args = { [`add_${member}`]: unlessEmpty(lost), [`remove_${member}`]: unlessEmpty(gained) };
  return () => (lost.length + gained.length > 0 ? { args } : undefined);
}

function without(names: string[], others: string[]): string[] {
  return names.filter((name) => !others.some((other) => other.toLowerCase() === name.toLowerCase()));
}

export function wayBack(
  amendments: Amendment[],
  subject: Subject,
): Pick<Plan<IssueSummary>, "undo" | "undoWith" | "undoLeaves" | "irreversible"> {
  const inversesAfter = (result?: Draft<IssueSummary>): Inverse[] => {
    const parts = amendments.flatMap(({ restore }) => restore?.(result) ?? []);
    if (parts.length === 0) return [];
    const args = parts.reduce<Restoration["args"]>((all, part) => ({ ...all, ...part.args }), {});
    const clear = unlessEmpty(parts.flatMap((part) => part.args.clear ?? []));
    const expects = Object.fromEntries(parts.flatMap((part) => Object.entries(part.expects ?? {})));
    const { name } = subject;
    return [
      inverse(
        "issue_write",
        { method: "update", ...name, ...args, clear },
        { [resource.issue(name.issue_number)]: expects },
      ),
    ];
  };
  const leaves = [...new Set(amendments.flatMap(({ undoLeaves }) => undoLeaves ?? []))].join(" ") || undefined;
  if (leaves && inversesAfter().length === 0) return { irreversible: leaves };
  return { ...undoing<IssueSummary>(subject, inversesAfter), undoLeaves: leaves };
}
