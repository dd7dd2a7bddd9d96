import { type Approval, Refusal } from "@hubward/changes";
import { Hono } from "hono";
import { type Records, reportApproval, type ReportedApproval } from "../records/index.ts";
import { requireAction } from "./access.ts";
import { exactJson, readBody } from "./json.ts";
import type { Undoer } from "./undoer.ts";
import { type Env, reviewerOf, type Viewer } from "./viewer.ts";

export interface Permission {
  allowed: boolean;
  /** Why not. */
  reason?: string;
}

/** An approval, with what the viewer may do about it now. */
export interface ViewedApproval extends ReportedApproval {
  may: { approve: Permission; deny: Permission };
}

/** The routes by which people decide and undo. */
export function decisionsApi({ approvals }: Records, undoer: Undoer): Hono<Env> {
  async function view(approval: Approval, viewer: Viewer): Promise<ViewedApproval> {
    const refusals = viewer.name === undefined ? {} : await approvals.findRefusals(approval.id, reviewerOf(viewer));
    const permit = (action: "approve" | "deny", reason?: string): Permission =>
      viewer.may.includes(action)
        ? { allowed: reason === undefined, reason }
        : { allowed: false, reason: viewer.limit };
    const may = { approve: permit("approve", refusals.approved), deny: permit("deny", refusals.denied) };
    return { ...reportApproval(approval), may };
  }

  return new Hono<Env>()
    .get("/approvals", async (c) => {
      const listed = await approvals.list(c.req.query("all") === undefined ? "pending" : undefined);
      return exactJson(c, listed.map(reportApproval));
    })
    .get("/approvals/:id", async (c) =>
      exactJson(c, await view(await approvals.require(c.req.param("id")), c.var.viewer)),
    )
    .post("/approvals/:id", async (c) => {
      const { verdict, reason = "", struck = [] } = await readBody(c);
      if ((verdict !== "approved" && verdict !== "denied") || typeof reason !== "string" || !Array.isArray(struck)) {
        throw new Refusal("invalid", 'Send {"verdict": "approved" or "denied", "reason": TEXT, "struck": [STEP]}.');
      }
      if (verdict === "approved") requireAction(c, "approve");
      const [id, reviewer] = [c.req.param("id"), reviewerOf(c.var.viewer)];
      const decided = await approvals.decide(id, verdict, reviewer, reason.trim() || undefined, struck.map(String));
      return exactJson(c, await view(decided, c.var.viewer));
    })
    .post("/changes/:id/undo-preview", async (c) =>
      exactJson(c, await undoer.preview(c.req.param("id"), reviewerOf(c.var.viewer))),
    )
    .post("/undos/:id", async (c) => {
      const { digest } = await readBody(c);
      if (typeof digest !== "string") throw new Refusal("invalid", 'Send {"digest": that of the preview}.');
      await undoer.confirm(c.req.param("id"), digest, reviewerOf(c.var.viewer));
      return c.json({});
    });
}
