import { Refusal } from "@hubward/changes";
import { Hono } from "hono";
import type { Records } from "../records/index.ts";
import { type Env, reviewerOf } from "./viewer.ts";

/** The routes by which people see what a caller has read, and have it forgotten. */
export function marksApi({ marks }: Records): Hono<Env> {
  return new Hono<Env>()
    .get("/marks", async (c) => c.json(await marks.list(c.req.query("caller"))))
    .delete("/marks", async (c) => {
      const caller = c.req.query("caller");
      if (!caller) throw new Refusal("invalid", "Say whose marks to clear, as ?caller=NAME.");
      return c.json(await marks.clear(caller, reviewerOf(c.var.viewer).name));
    });
}
