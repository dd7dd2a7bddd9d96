import type {
  MutationAddCommentArgs,
  MutationDeleteIssueCommentArgs,
  MutationUpdateIssueCommentArgs,
} from "@octokit/graphql-schema";
import { nodeOf, type Resolvers, resolvers } from "../../graphql/resolvers.ts";
import type { Session } from "../../world/world.ts";
import { conversationOf, type PullRequest } from "../pulls/pull.ts";
import { authorizeComment, authorizeCommentEdit } from "./edit.ts";
import { addComment, type Comment, deleteComment, editComment, type Issue } from "./issue.ts";

export const commentMutations: Resolvers = resolvers("Mutation", {
  addComment(_, { input }: MutationAddCommentArgs, session) {
    const subject = nodeOf<Issue | PullRequest>(session, input.subjectId, "Issue", "PullRequest");
    authorizeComment(session, conversationOf(subject));
    return { subject, commentEdge: { node: addComment(session, conversationOf(subject), input.body) } };
  },

  updateIssueComment(_, { input }: MutationUpdateIssueCommentArgs, session) {
    const issueComment = editable(session, input.id);
    editComment(session, issueComment, input.body);
    return { issueComment };
  },

  deleteIssueComment(_, { input }: MutationDeleteIssueCommentArgs, session) {
    deleteComment(session, editable(session, input.id));
    return {};
  },
});

function editable(session: Session, nodeId: string): Comment {
  const comment = nodeOf<Comment>(session, nodeId, "IssueComment");
  authorizeCommentEdit(session, comment);
  return comment;
}
