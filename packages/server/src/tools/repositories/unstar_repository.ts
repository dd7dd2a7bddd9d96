import type { Handler } from "../../operation.ts";
import { setStar } from "./star.ts";

export const unstarRepository: Handler<"unstar_repository"> = setStar(false);
