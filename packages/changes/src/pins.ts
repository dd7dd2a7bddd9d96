import { isDeepStrictEqual } from "node:util";
import { Failure, type JsonObject } from "@hubward/core/internal";

/** The state that a write rests on: values by name, under the name of the resource that they belong to. */
export type Pins = Record<string, JsonObject>;

/** Store 1 kept pins without their resource. Its migration puts them under this name, and they are found by value. */
const ANY_RESOURCE = "*";

/** Names what has moved. A pin that only one side has counts too. */
export function movedPins(pinned: Pins, current: Pins): string[] {
  const { [ANY_RESOURCE]: unplaced, ...placed } = pinned;
  const isPartial = unplaced !== undefined;
  const moved = Object.keys(isPartial ? placed : { ...placed, ...current }).flatMap((resource) =>
    Object.keys({ ...placed[resource], ...current[resource] })
      .filter((name) => !isDeepStrictEqual(placed[resource]?.[name], current[resource]?.[name]))
      .map((name) => `${name} of ${resource}`),
  );
  return [...moved, ...missingFrom(current, unplaced ?? {})];
}

/** Two empty fields have equal pins, so a pin is sought under its own name if that is still in use, and counts once. */
function missingFrom(current: Pins, unplaced: JsonObject): string[] {
  const left = Object.values(current).flatMap((pins) => Object.entries(pins));
  const names = new Set(left.map(([name]) => name));
  return Object.keys(unplaced).filter((name) => {
    const index = left.findIndex(([other, value]) => value === unplaced[name] && (other === name || !names.has(name)));
    if (index >= 0) left.splice(index, 1);
    return index < 0;
  });
}

/** The same for the pins of a call that was worded otherwise, and so may rest on other things as well. */
export function movedSharedPins(pinned: Pins, current: Pins): string[] {
  const within = (pins: Pins, other: Pins): Pins =>
    Object.fromEntries(
      Object.entries(pins).map(([resource, values]) => [
        resource,
        Object.fromEntries(Object.entries(values).filter(([name]) => name in (other[resource] ?? {}))),
      ]),
    );
  return movedPins(within(pinned, current), within(current, pinned));
}

export function pinsMoved(moved: string[]): Failure {
  return stale(`Changed since the preview: ${moved.join(", ")}. Nothing was written.`);
}

/** A write that could be planned when it was previewed, and now meets a conflict or nothing at all, is stale as well. */
export function hasMovedOn(code: unknown): boolean {
  return code === "conflict" || code === "not_found";
}

export function movedOn(reason: string): Failure {
  return stale(`Changed since the preview, so nothing was written. ${reason}`);
}

function stale(message: string): Failure {
  return new Failure("stale", message, {
    hint: "Read the target again. If the write is still wanted, call with `confirm: false` for a new preview, and let the user decide.",
  });
}
