import type { Route, Routes } from "../chat.ts";
import { apply, R, script, shared, SUBMIT_REVIEW } from "./scripting.ts";

const SHOP = 'owner:"acme",repo:"shop"';

/** A turn with `find_tools`, for a job that needs more than the list's signatures. */
const after =
  (query: string, route: Route): Route =>
  async (chat) => {
    await chat.call("find_tools", { query });
    return route(chat);
  };

export const scriptRoutes: Routes = {
  ...shared,
  issue: script(
    `const a={${SHOP},issue_number:44},i=await tools.issue_read({...a,method:"get"});return [i.title,i.state,...[i,...await items("issue_read",{...a,method:"get_comments"})].map(c=>c.user.login+": "+c.body)]`,
  ),
  failure: script(`return tools.diagnose_ci({${SHOP},pullNumber:300})`),
  readiness: script(
    `return Promise.all(["get","get_status","get_reviews"].map(method=>tools.pull_request_read({${SHOP},method,pullNumber:300})))`,
  ),
  release: script(`const {tag_name,body}=await tools.get_latest_release({${SHOP}});return [tag_name,body]`),
  queue: after(
    "search pull requests",
    script(
      `return (await items("search_pull_requests",{${SHOP},query:"is:open review-requested:@me"})).map(p=>[p.number,p.title])`,
    ),
  ),
  failing: script(
    `${R}const out=[];await Promise.all((await items("list_pull_requests",r)).map(async({number})=>{if((await tools.pull_request_read({...r,method:"get_status",pullNumber:number})).state=="failure")out.push(number)}));return out`,
  ),
  usages: script(`return items("grep_code",{${SHOP},pattern:"roundToCents"})`),
  excerpt: script(
    `return (await tools.get_file_contents({${SHOP},path:"src/handlers.ts"})).content.match(/.*function applyCoupon[^]*?\\n}/)[0]`,
  ),
  origin: script(
    `const a={${SHOP},path:"src/config.ts"};for(const c of (await items("list_commits",a)).reverse())if((await tools.get_file_contents({...a,ref:c.sha})).content.includes("MAX_RETRIES = 5"))return [c.sha,c.commit.message]`,
  ),
  diff: script(`return tools.pull_request_read({${SHOP},method:"get_diff",pullNumber:300})`),
  stale: after("close an issue as not planned", shared.stale),
  review: after("submit a review", (chat) => apply(chat, [SUBMIT_REVIEW])),
  ship: after("merge a pull request", shared.ship),
};
