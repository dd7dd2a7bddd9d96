import { catalogue } from "@hubward/core";
import { definition, Failure } from "@hubward/core/internal";
import type { Reading } from "../operation.ts";
import type { Incoming } from "./call.ts";
import { mayShow } from "./offer.ts";

/** The request that a reading stands for, so that a link shows nothing that the tools on offer would not. */
export function requestFor({ calls, alsoShows = [], instead }: Reading, outer: Incoming): Incoming {
  const call = calls.find(({ name }) => mayShow(outer.offer, name));
  const tool = call && catalogue.get(call.name);
  const missing = call ? alsoShows.find((name) => !mayShow(outer.offer, name)) : calls[0]?.name;
  if (!tool || missing !== undefined) {
    throw new Failure("forbidden", `Reading this takes the tool ${missing}, which this server does not offer.`, {
      hint: "Tell the user. Do not look for another way.",
    });
  }
  return {
    ...outer,
    tool: instead ? { ...tool, outputs: [definition(instead.shape)] } : tool,
    operation: instead && ((_input, context) => instead.read(context)),
    request: { ...outer.request, ...call },
  };
}
