import type { Handler } from "../../operation.ts";
import { setStar } from "./star.ts";

export const starRepository: Handler<"star_repository"> = setStar(true);
