import type { LongRead, Read } from "../../operation.ts";

/** Marks a read whose one result can fill many pages. They are cut from a snapshot, without running it again. */
export function longRead<Input, Output>(facts: LongRead<Input>, read: Read<Input, Output>): Read<Input, Output> {
  return Object.assign(read.bind(undefined), { long: facts });
}
