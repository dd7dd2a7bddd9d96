import type { Handler } from "../../operation.ts";

export const getMe: Handler<"get_me"> = async (_, { github }) => {
  const user = await github.rest("GET /user", {});
  return { ...user, profile_url: user.html_url, details: user };
};
