import type { CommentSummary, Reaction } from "@hubward/core";
import type { Schemas, Writer } from "@hubward/github";
import type { Attempt, Context, Draft, Plan } from "../../operation.ts";
import { readViewer } from "./recovery.ts";

/**
 * The caller's reaction, after an interruption. One page is enough: GitHub keeps one reaction of a kind for each user,
 * and answers a second with the first.
 */
export async function findReaction(
  { github, interrupted }: Context,
  list: (options: { limit: number }) => Promise<Schemas["reaction"][]>,
): Promise<Reaction | undefined> {
  if (!interrupted) return undefined;
  const [viewer, reactions] = await Promise.all([readViewer(github), list({ limit: 100 })]);
  return reactions.find(({ user }) => user?.login === viewer);
}

/** One plan for a reaction and, if there is one, the comment that goes before it. */
export function withReaction(
  commenting: Plan<CommentSummary> | undefined,
  reacting: Plan<Reaction>,
): Plan<(CommentSummary & { reaction?: Reaction }) | { reaction: Reaction }> {
  const { unchanged: reaction } = reacting;
  const react = async (writer: Writer, attempt: Attempt): Promise<Draft<Reaction>> =>
    reaction ?? reacting.commit(writer, attempt);
  if (!commenting) {
    return {
      ...reacting,
      unchanged: reaction && { reaction },
      commit: async (writer, attempt) => ({ reaction: await react(writer, attempt) }),
    };
  }
  const { unchanged: comment } = commenting;
  return {
    ...commenting,
    change: { ...commenting.change, after: { ...commenting.change.after, ...reacting.change.after } },
    unchanged: comment && reaction && { ...comment, reaction },
    resumes: comment !== undefined,
    commit: async (writer, attempt) => ({
      ...(comment ?? (await commenting.commit(writer, attempt))),
      reaction: await attempt("add the reaction", () => react(writer, attempt)),
    }),
  };
}
