import * as z from "zod";
import type { NewThread } from "./operations.ts";

const Side = z.enum(["LEFT", "RIGHT"]).optional();

/** A comment on the diff, as REST takes it. */
export const DiffComment = z.object({
  body: z.string(),
  path: z.string(),
  position: z.int().optional(),
  line: z.int().optional(),
  side: Side,
  start_line: z.int().optional(),
  start_side: Side,
});

export function toThread({ start_line, start_side, ...comment }: z.infer<typeof DiffComment>): NewThread {
  return { ...comment, startLine: start_line, startSide: start_side };
}
