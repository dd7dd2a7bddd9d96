import type {
  MutationAddDiscussionCommentArgs,
  MutationDeleteDiscussionCommentArgs,
  MutationMarkDiscussionCommentAsAnswerArgs,
  MutationUnmarkDiscussionCommentAsAnswerArgs,
  MutationUpdateDiscussionCommentArgs,
} from "@octokit/graphql-schema";
import { nodeOf, type Resolvers, resolvers } from "../../graphql/resolvers.ts";
import { authorize } from "../../world/access.ts";
import { forbidden, unprocessable } from "../../world/refusal.ts";
import type { Role } from "../../world/repositories.ts";
import type { Session } from "../../world/world.ts";
import { addComment, type Comment, deleteComment, type Discussion, editComment, setAnswer } from "./discussion.ts";

export const mutations: Resolvers = resolvers("Mutation", {
  addDiscussionComment(_, { input }: MutationAddDiscussionCommentArgs, session) {
    const discussion = nodeOf<Discussion>(session, input.discussionId, "Discussion");
    authorize(session, discussion.repository, discussion.locked ? "write" : "read", () =>
      forbidden("The discussion is locked"),
    );
    const replyTo = input.replyToId ? commentOf(session, input.replyToId) : undefined;
    return { comment: addComment(session, discussion, input.body, replyTo) };
  },

  updateDiscussionComment(_, { input }: MutationUpdateDiscussionCommentArgs, session) {
    const comment = commentOf(session, input.commentId);
    authorizeOthers(session, comment, "write");
    editComment(session, comment, input.body);
    return { comment };
  },

  deleteDiscussionComment(_, { input }: MutationDeleteDiscussionCommentArgs, session) {
    const comment = commentOf(session, input.id);
    authorizeOthers(session, comment, "triage");
    deleteComment(session, comment);
    return { comment };
  },

  markDiscussionCommentAsAnswer(_, { input }: MutationMarkDiscussionCommentAsAnswerArgs, session) {
    const comment = commentOf(session, input.id);
    authorizeOthers(session, comment.discussion, "triage");
    setAnswer(session, comment.discussion, comment);
    return { discussion: comment.discussion };
  },

  unmarkDiscussionCommentAsAnswer(_, { input }: MutationUnmarkDiscussionCommentAsAnswerArgs, session) {
    const comment = commentOf(session, input.id);
    const { discussion } = comment;
    authorizeOthers(session, discussion, "triage");
    if (discussion.answer !== comment) throw unprocessable("The comment is not the answer");
    setAnswer(session, discussion, null);
    return { discussion };
  },
});

function commentOf(session: Session, nodeId: string): Comment {
  return nodeOf<Comment>(session, nodeId, "DiscussionComment");
}

/** A post's author may act on it. Anyone else needs `role`. */
function authorizeOthers(session: Session, { author, repository }: Comment | Discussion, role: Role): void {
  authorize(session, repository, author === session.viewer ? "read" : role, () =>
    forbidden(`${session.viewer.login} does not have the correct permissions to execute this mutation`),
  );
}
