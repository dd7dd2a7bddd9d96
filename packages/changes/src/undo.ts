import { isObject, type JsonObject } from "@hubward/core/internal";
import type { Pins } from "./pins.ts";
import { toPins } from "./relay.ts";

/** A call that takes a write back, or a part of one. */
export interface Inverse {
  tool: string;
  arguments: JsonObject;
  /** The pins that this call has for as long as its target is as the write left it. */
  expects?: Pins;
  /** The commit that it reverts, which is needless if that commit's branch is deleted. */
  reverts?: { sha: string; parent: string };
  /** It makes anew what had `id`. Later inverses that give that as `argument` get the `member` of its result instead. */
  remakes?: { id: string; argument: string; member: string };
}

/** The way back from a write. It is journalled with the write, since what that replaces is gone afterwards. */
export interface Undo {
  /** In the order in which they are to be made. */
  inverses: Inverse[];
  /** Why there are none. */
  irreversible?: string;
  /** What they do not take back. */
  leaves?: string;
  /** The GitHub that was written to, which a proxy's name for its server does not say. */
  host?: string;
}

/** Reads what a Hubward server has told its proxy. Each inverse is judged like any call before it is made. */
export function parseUndo(value: unknown): Undo | undefined {
  if (!isObject(value) || !Array.isArray(value.inverses)) return undefined;
  const text = (member: unknown): string | undefined => (typeof member === "string" ? member : undefined);
  return {
    inverses: value.inverses.filter(isObject).map(({ tool, arguments: args, expects, reverts, remakes }) => ({
      tool: String(tool),
      arguments: isObject(args) ? args : {},
      expects: toPins(expects),
      reverts: isObject(reverts) ? { sha: String(reverts.sha), parent: String(reverts.parent) } : undefined,
      remakes: isObject(remakes)
        ? { id: String(remakes.id), argument: String(remakes.argument), member: String(remakes.member) }
        : undefined,
    })),
    irreversible: text(value.irreversible),
    leaves: text(value.leaves),
    host: text(value.host),
  };
}
