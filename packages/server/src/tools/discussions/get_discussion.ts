import type { Handler } from "../../operation.ts";
import { discussionOf } from "./discussion.ts";

export const getDiscussion: Handler<"get_discussion"> = (input, { github }) => discussionOf(input, github);
