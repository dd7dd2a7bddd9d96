import type { Handler } from "../../operation.ts";
import { searchAccounts } from "./account-search.ts";

export const searchOrgs: Handler<"search_orgs"> = searchAccounts("org");
