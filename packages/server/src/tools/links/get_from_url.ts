import { invalidArguments, parseWebUrl } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { routeTo } from "./routes.ts";

export const getFromUrl: Handler<"get_from_url"> = async ({ url }, context) => {
  const { host, offers } = context;
  const address = parseWebUrl(url);
  if (address?.host !== host.name) {
    throw invalidArguments(
      `This is no link into a repository on ${host.name}`,
      `Only links that begin with ${host.web}/OWNER/REPO can be read here.`,
    );
  }
  const { owner, repo, page } = address;
  if (!page) {
    throw invalidArguments(
      `This link is to a kind of page in ${owner}/${repo} that cannot be read from its address`,
      "Links to an issue, pull request, comment, file, directory, commit, three-dot comparison, run, job or release can. For the rest, use the tool for that kind of thing.",
    );
  }
  const { followUps, ...through } = await routeTo(page, { owner, repo }, context);
  const next = followUps.find(({ name }) => offers(name));
  return { kind: page.kind, follow_up: next && { tool: next.name, arguments: next.arguments }, through };
};
