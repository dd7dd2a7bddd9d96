import type { Scenario } from "@hubward/sandbox";
import { z } from "zod";

export const APP = { owner: "maintainer", repo: "app" };

type Repository = NonNullable<Scenario["repositories"]>[number];

export const Result = z.looseObject({
  next: z.object({ cursor: z.string() }).optional(),
  error: z.object({ code: z.string() }).optional(),
});

/** A running command. */
export interface Bench {
  call: (tool: string, args: object) => Promise<z.infer<typeof Result>>;
  /** Saves the proxy's policy file, and gives the line in which the proxy says what it made of that. */
  savePolicy: (text: string) => Promise<string>;
}

/** Work whose size can be chosen. It throws unless it was really done. */
export interface Job {
  name: string;
  /** The usual size, in `unit`. The job is also measured at ten times that. */
  size: number;
  unit: string;
  repository?: (size: number) => Partial<Repository>;
  /** With these, the command is a proxy before the server. */
  rules?: object[];
  /** Comes before the measuring. */
  prepare?: (bench: Bench, size: number) => Promise<void>;
  run: (bench: Bench, size: number) => Promise<void>;
}
