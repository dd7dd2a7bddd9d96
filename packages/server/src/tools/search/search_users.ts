import type { Handler } from "../../operation.ts";
import { searchAccounts } from "./account-search.ts";

export const searchUsers: Handler<"search_users"> = searchAccounts("user");
