import { invalidArguments } from "@hubward/core/internal";

/** A call with several entries has been split by now, unless it spells its list in a way that splitting cannot read. */
export function onlyEntry<Entry>([entry, ...others]: Entry[]): Entry {
  if (entry === undefined || others.length > 0) throw invalidArguments("Give the entries once, as one JSON list");
  return entry;
}
