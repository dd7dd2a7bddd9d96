import { isObject } from "@hubward/core/internal";

/** GraphQL leaves `[bot]` off an app's login, which a user may have too. This spells it as REST does, by `__typename`. */
export function suffixBots(value: unknown): void {
  if (Array.isArray(value)) return value.forEach(suffixBots);
  if (!isObject(value)) return;
  const { __typename, login } = value;
  if (__typename === "Bot" && typeof login === "string" && !login.endsWith("[bot]")) value.login = `${login}[bot]`;
  Object.values(value).forEach(suffixBots);
}
