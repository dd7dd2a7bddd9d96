import { z } from "zod";

export const LEGACY = "2025-11-25";
export const MODERN = "2026-07-28";
export const CLIENT = { name: "bench", version: "0.0.0" };
export const INITIALIZE = { protocolVersion: LEGACY, capabilities: {}, clientInfo: CLIENT };

const Result = z.object({
  isError: z.boolean().optional(),
  content: z.array(z.object({ text: z.string().optional(), resource: z.object({ text: z.string() }).optional() })),
});

/** What a model would be shown of a tool's result, block by block. It throws if the call failed. */
export function textsOf(result: unknown): string[] {
  const { isError, content } = Result.parse(result);
  const texts = content.map(({ text, resource }) => text ?? resource?.text ?? "");
  if (isError) throw new Error(`A call failed: ${texts.join("\n")}`);
  return texts;
}

export const Reply = z.object({
  id: z.number().optional(),
  result: z.unknown().optional(),
  error: z.object({ message: z.string() }).optional(),
});
