import type { Routes } from "../chat.ts";
import { apply, IN_SHOP, script, shared, SUBMIT_REVIEW } from "./scripting.ts";

/** None needs `find_tools`: the list's signatures reach, and `script` and `apply` fail if they do not. */
export const scriptRoutes: Routes = {
  ...shared,
  failure: script(`return tools.diagnose_ci({${IN_SHOP},pullNumber:300})`),
  readiness: script(`return tools.get_merge_readiness({${IN_SHOP},pullNumber:300})`),
  queue: script(
    `return (await items("search_pull_requests",{${IN_SHOP},query:"is:open review-requested:@me"})).map(p=>[p.number,p.title])`,
  ),
  failing: script(
    `return (await items("search_pull_requests",{${IN_SHOP},query:"is:open status:failure"})).map(p=>p.number)`,
  ),
  usages: script(`return items("grep_code",{${IN_SHOP},pattern:"roundToCents"})`),
  origin: script(
    `const a={${IN_SHOP},path:"src/config.ts"};for(const c of (await items("list_commits",a)).reverse())if((await tools.get_file_contents({...a,ref:c.sha})).content.includes("MAX_RETRIES = 5"))return [c.sha,c.commit.message]`,
  ),
  diff: script(`return tools.pull_request_read({${IN_SHOP},method:"get_diff",pullNumber:300})`),
  review: (chat) => apply(chat, [SUBMIT_REVIEW]),
};
