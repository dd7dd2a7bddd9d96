import type { CommentSummary, Reaction, RemoveReactionInput } from "@hubward/core";
import type { Schemas, Writer } from "@hubward/github";
import type { Attempt, Context, Draft, Plan } from "../../operation.ts";
import { inverse } from "./inverse.ts";
import { readViewer } from "./recovery.ts";

/** How many reactions of one kind are read in search of the caller's. */
const MAX_REACTIONS = 1000;

/** Something that can be reacted to, and one kind of reaction. */
export interface ReactionPlace {
  /** As `remove_reaction` names them. */
  name: Omit<RemoveReactionInput, "kind"> & Partial<RemoveReactionInput>;
  counts: Schemas["reaction-rollup"] | undefined;
  list: (options: { limit: number }) => Promise<Schemas["reaction"][]>;
}

/** GitHub keeps one reaction of a kind for each user. */
export async function findReaction(
  { name, counts, list }: ReactionPlace,
  { github, interrupted }: Context,
): Promise<Reaction | undefined> {
  if (counts?.[name.content] === 0 && !interrupted) return undefined;
  const [viewer, reactions] = await Promise.all([readViewer(github), list({ limit: MAX_REACTIONS })]);
  return reactions.find(({ user }) => user?.login === viewer);
}

/** What the plans that add a reaction share. GitHub answers a second one with the first, which undoing must leave. */
export async function adding(
  place: ReactionPlace,
  context: Context,
): Promise<Omit<Plan<Reaction>, "summary" | "commit">> {
  const { name, counts } = place;
  const unchanged = await findReaction(place, context);
  const mayHaveReacted = unchanged !== undefined || (counts?.[name.content] ?? 0) > MAX_REACTIONS;
  const had_reacted = context.interrupted ? context.interrupted.baseline.had_reacted : mayHaveReacted;
  return {
    change: { after: { reaction: name.content } },
    baseline: { had_reacted },
    unchanged,
    undo: had_reacted ? [] : [inverse("remove_reaction", name)],
    irreversible: had_reacted ? "There are too many reactions to tell whether yours was there before." : undefined,
  };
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
      undoWith: undefined,
      undoLeaves: null,
      unchanged: reaction && { reaction },
      commit: async (writer, attempt) => ({ reaction: await react(writer, attempt) }),
    };
  }
  const { unchanged: comment } = commenting;
  return {
    ...commenting,
    change: { ...commenting.change, after: { ...commenting.change.after, ...reacting.change.after } },
    unchanged: comment && reaction && { ...comment, reaction },
    baseline: { ...commenting.baseline, ...reacting.baseline },
    undo: reacting.undo,
    undoWith: (result) => [...(reacting.undo ?? []), ...(("id" in result && commenting.undoWith?.(result)) || [])],
    resumes: comment !== undefined,
    commit: async (writer, attempt) => ({
      ...(comment ?? (await commenting.commit(writer, attempt))),
      reaction: await attempt("add the reaction", () => react(writer, attempt)),
    }),
  };
}
