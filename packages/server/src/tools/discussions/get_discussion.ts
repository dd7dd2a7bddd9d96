import type { Handler } from "../../operation.ts";
import { readDiscussion } from "./discussion.ts";

export const getDiscussion: Handler<"get_discussion"> = (input, { github }) => readDiscussion(input, github);
