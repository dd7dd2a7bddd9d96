import type { Journal, Owner } from "@hubward/changes";
import { catalogue, normalise, type Tool } from "@hubward/core";
import { callDigest, type JsonObject, type NamedCall } from "@hubward/core/internal";
import type { Offer } from "./offer.ts";

/**
 * The tool of a call that is, word for word, an inverse of one of the caller's own writes. Offering `undo_changes` offers
 * those calls, or a comment could be made with the default toolsets but not taken back.
 */
export async function findInverseTool(
  call: NamedCall,
  write: string,
  { offer, journal, owner }: { offer: Offer; journal: Journal; owner: Owner },
): Promise<Tool | undefined> {
  const tool = catalogue.get(call.name);
  if (!tool || !offer.tools.has("undo_changes") || offer.excluded.includes(tool.name)) return undefined;
  const digestOf = (args: JsonObject): string => callDigest(tool, normalise(tool, args).args);
  // Behind a proxy, the caller knows the write by the proxy's id.
  const sets = await Promise.all([journal.find({ ...owner, id: write }), journal.find({ ...owner, relay_id: write })]);
  const inverses = sets.flat().flatMap(({ attempt }) => attempt?.undo?.inverses ?? []);
  const wanted = digestOf(call.arguments);
  return inverses.some((inverse) => inverse.tool === tool.name && digestOf(inverse.arguments) === wanted)
    ? tool
    : undefined;
}
