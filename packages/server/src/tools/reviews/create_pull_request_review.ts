import type { Handler } from "../../operation.ts";
import { createReview } from "./create-review.ts";

export const createPullRequestReview: Handler<"create_pull_request_review"> = createReview;
