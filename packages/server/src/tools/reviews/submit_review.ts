import type { Handler } from "../../operation.ts";
import { createReview } from "./create-review.ts";

export const submitReview: Handler<"submit_review"> = createReview;
