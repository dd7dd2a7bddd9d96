import { withDependants } from "@hubward/core/outline";
import type { Approval } from "@hubward/proxy/records";
import { useMemo, useState } from "preact/hooks";
import { positionsOf, type Sheet } from "../sets/step.ts";

/** The steps that a reviewer has struck out. A look at another call, or a reload, must not bring them back unnoticed. */
export function useStriking({ id, state, steps, left_out }: Approval): Pick<Sheet, "leftOut" | "striking"> {
  const key = `struck-${id}`;
  const [struck, setStruck] = useState(() => new Set(sessionStorage.getItem(key)?.match(/\S+/g)));
  return useMemo(() => {
    if (!steps || state !== "pending") return { leftOut: new Map(Object.entries(left_out ?? {})) };
    // What an earlier reviewer has struck out stays so.
    const theirs = new Map(Object.entries(left_out ?? {}).filter(([step]) => steps.some((one) => one.id === step)));
    const all = new Set([...struck, ...theirs.keys()]);
    const gone = new Set(withDependants(steps, all));
    const positions = positionsOf(steps);
    const reasons = steps
      .filter((step) => gone.has(step.id))
      .map(({ id: step, needs }): [string, string] => {
        const needed = positions.get(needs.find((other) => gone.has(other)) ?? "");
        const why = needed === undefined ? "Struck out." : `Struck out with step ${needed}, which it needs.`;
        return [step, theirs.get(step) ?? why];
      });
    function set(ids: string[], isStruck: boolean): void {
      const next = isStruck ? [...struck, ...ids] : [...struck].filter((one) => !ids.includes(one));
      sessionStorage.setItem(key, next.join(" "));
      setStruck(new Set(next));
    }
    return { leftOut: new Map(reasons), striking: { struck, all, set } };
  }, [key, state, steps, left_out, struck]);
}
