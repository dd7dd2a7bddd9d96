import { isObject, sizeOf } from "@hubward/core/internal";

/** The bytes of a value's JSON, or `limit + 1` for anything larger, in time that depends only on `limit`. */
export function sizeUpTo(value: unknown, limit: number): number {
  return roomAfter(value, limit) < 0 ? limit + 1 : Math.min(sizeOf(value), limit + 1);
}

/** Never counts more than the JSON has, and stops once there is no room. */
function roomAfter(value: unknown, room: number): number {
  if (typeof value === "string") return room - value.length - 1;
  let left = room - 1;
  for (const member of Array.isArray(value) ? value : isObject(value) ? Object.values(value) : []) {
    if (left < 0) break;
    if (member !== undefined) left = roomAfter(member, left);
  }
  return left;
}
