import type { ReactionContent as Name } from "@octokit/graphql-schema";
import { type Resolver, type Resolvers, resolvers, through } from "../../graphql/resolvers.ts";
import type { PullRequest } from "../pulls/pull.ts";
import { type Reactable, type ReactionContent, reactionsOf } from "./reaction.ts";

const CONTENTS: Record<Name, ReactionContent> = {
  THUMBS_UP: "+1",
  THUMBS_DOWN: "-1",
  LAUGH: "laugh",
  HOORAY: "hooray",
  CONFUSED: "confused",
  HEART: "heart",
  ROCKET: "rocket",
  EYES: "eyes",
};

const fields: Record<string, Resolver<Reactable>> = {
  reactionGroups: (subject, _, { viewer }) =>
    Object.entries(CONTENTS).map(([name, content]) => {
      const users = reactionsOf(subject).flatMap((reaction) => (reaction.content === content ? reaction.user : []));
      return { content: name, users, reactors: users, viewerHasReacted: users.includes(viewer) };
    }),
};

export const graphql: Resolvers[] = [
  resolvers(["Issue", "IssueComment", "PullRequestReview", "PullRequestReviewComment"], fields),
  resolvers(
    "PullRequest",
    through(({ issue }: PullRequest) => issue, fields),
  ),
];
