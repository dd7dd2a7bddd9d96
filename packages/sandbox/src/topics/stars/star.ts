import type { User } from "../../world/accounts.ts";
import type { Repository } from "../../world/repositories.ts";
import { attached } from "../../world/world.ts";

/** What a user has starred, oldest first. */
export const starsOf = attached<User, Set<Repository>>(() => new Set());
