import { Failure, stringifyJson } from "@hubward/core/internal";
import type { CallToolResult, Question } from "@hubward/mcp";
import { failed } from "@hubward/mcp/internal";
import type { Offer } from "../keeper.ts";
import { fitFailure } from "./fit.ts";
import type { Report } from "./report.ts";

/** Runs `work`, and gives what comes of it as a tool's answer. */
export async function encode(offer: Offer, work: () => Promise<Report | Question>): Promise<CallToolResult | Question> {
  try {
    const answer = await work();
    if ("ask" in answer) return answer;
    const content = [{ type: "text" as const, text: stringifyJson(answer.value) }];
    return { content, ...(offer.isStructured && { structuredContent: answer.value }) };
  } catch (error) {
    if (error instanceof Failure) return failed(fitFailure(error, offer.maxResultBytes));
    throw error;
  }
}
