import type { Routes } from "../chat.ts";
import { apply, script, shared, SUBMIT_REVIEW } from "./scripting.ts";

const SHOP = 'owner:"acme",repo:"shop"';

/** None needs `find_tools`: the list's signatures reach, and `script` and `apply` fail if they do not. */
export const scriptRoutes: Routes = {
  ...shared,
  issue: script(
    `const a={${SHOP},issue_number:44},i=await tools.issue_read({...a,method:"get"});return [i.title,i.state,...[i,...await items("issue_read",{...a,method:"get_comments"})].map(c=>c.user.login+": "+c.body)]`,
  ),
  failure: script(`return tools.diagnose_ci({${SHOP},pullNumber:300})`),
  readiness: script(`return tools.get_merge_readiness({${SHOP},pullNumber:300})`),
  release: script(`const {tag_name,body}=await tools.get_latest_release({${SHOP}});return [tag_name,body]`),
  queue: script(
    `return (await items("search_pull_requests",{${SHOP},query:"is:open review-requested:@me"})).map(p=>[p.number,p.title])`,
  ),
  failing: script(
    `return (await items("search_pull_requests",{${SHOP},query:"is:open status:failure"})).map(p=>p.number)`,
  ),
  usages: script(`return items("grep_code",{${SHOP},pattern:"roundToCents"})`),
  excerpt: script(
    `return (await tools.get_file_contents({${SHOP},path:"src/handlers.ts"})).content.match(/.*function applyCoupon[^]*?\\n}/)[0]`,
  ),
  origin: script(
    `const a={${SHOP},path:"src/config.ts"};for(const c of (await items("list_commits",a)).reverse())if((await tools.get_file_contents({...a,ref:c.sha})).content.includes("MAX_RETRIES = 5"))return [c.sha,c.commit.message]`,
  ),
  diff: script(`return tools.pull_request_read({${SHOP},method:"get_diff",pullNumber:300})`),
  review: (chat) => apply(chat, [SUBMIT_REVIEW]),
};
