import assert from "node:assert/strict";
import { z } from "zod";
import type { Call, Chat, Route } from "../chat.ts";
import { REVIEW, SHOP, STALE_COMMENT } from "../shop.ts";

export const IN_SHOP = 'owner:"acme",repo:"shop"';
const R = `const r={${IN_SHOP}};`;

/** Inside a script or a change set, a route may name only tools and arguments that the model has been shown. */
function requireShown({ transcript }: Chat, names: string[]): void {
  const shown = new Set(transcript.join(" ").replaceAll("\\n", " ").match(/\w+/g));
  for (const name of names) assert(shown.has(name), `The model has not been shown ${name}`);
}

export function script(source: string): Route {
  return (chat) => {
    const tools = source.match(/(?<=tools\.|items\(")\w+/g) ?? [];
    const keys = source.replaceAll(/"[^"]*"/g, "").match(/(?<=[{,])\w+(?=:)/g) ?? [];
    requireShown(chat, [...tools, ...keys]);
    return chat.call("run_script", { script: source });
  };
}

/** A script proposes the writes, and a second call makes them. */
function proposing(source: string): Route {
  return async (chat) => {
    const { change_set } = z.object({ change_set: z.string() }).parse(JSON.parse(await script(source)(chat)));
    return chat.call("apply_changes", { change_set });
  };
}

export function apply(chat: Chat, calls: Call[]): Promise<string> {
  requireShown(
    chat,
    calls.flatMap(([tool, args]) => [tool, ...Object.keys(args)]),
  );
  const steps = calls.map(([tool, args]) => ({ tool, arguments: { ...SHOP, ...args } }));
  return chat.call("apply_changes", { steps });
}

const TOP = "return Object.entries(n).sort((a,b)=>b[1]-a[1])[0]";

/** The routes that are the same with either tool list. */
export const shared = {
  issue: script(
    `const a={${IN_SHOP},issue_number:44},i=await tools.issue_read({...a,method:"get"});return [i.title,i.state,...[i,...await items("issue_read",{...a,method:"get_comments"})].map(c=>c.user.login+": "+c.body)]`,
  ),
  release: script(`const {tag_name,body}=await tools.get_latest_release({${IN_SHOP}});return [tag_name,body]`),
  excerpt: script(
    `return (await tools.get_file_contents({${IN_SHOP},path:"src/handlers.ts"})).content.match(/.*function applyCoupon[^]*?\\n}/)[0]`,
  ),
  churn: script(
    `${R}const n={};for(const c of await Promise.all((await items("list_commits",r,100)).map(({sha})=>tools.get_commit({...r,sha}))))for(const f of c.files)n[f.filename]=(n[f.filename]??0)+1;${TOP}`,
  ),
  reporter: script(
    `const n={};for(const {user} of await items("list_issues",{${IN_SHOP}}))n[user.login]=(n[user.login]??0)+1;${TOP}`,
  ),
  touching: script(
    `${R}const out=[];await Promise.all((await items("list_pull_requests",r)).map(async({number})=>{if((await items("pull_request_read",{...r,method:"get_files",pullNumber:number})).some(f=>f.filename=="src/payments/module-6.ts"))out.push(number)}));return out`,
  ),
  leadTime: script(
    `const h=(await items("list_pull_requests",{${IN_SHOP},state:"closed"})).filter(p=>p.merged_at).map(p=>(new Date(p.merged_at)-new Date(p.created_at))/36e5).sort((a,b)=>a-b);return Math.round(h[h.length>>1])`,
  ),
  files: script(
    `return (await items("pull_request_read",{${IN_SHOP},method:"get_files",pullNumber:301})).map(f=>f.filename)`,
  ),
  reopen: proposing(
    `${R}for(const i of await items("search_issues",{...r,query:"is:closed ECONNRESET"}))await tools.issue_write({...r,method:"update",issue_number:i.number,state:"open",add_labels:["regression"]})`,
  ),
  stale: proposing(
    `${R}for(const {number:issue_number} of await items("search_issues",{...r,query:"is:open label:needs-info created:<2025-06-01"})){await tools.add_issue_comment({...r,issue_number,body:"${STALE_COMMENT}"});await tools.issue_write({...r,method:"update",issue_number,state:"closed",state_reason:"not_planned"})}`,
  ),
  fix: (chat) =>
    apply(chat, [
      [
        "push_files",
        {
          branch: "fewer-retries",
          message: "Retry less",
          files: [{ path: "src/config.ts", edits: [{ old_text: "MAX_RETRIES = 5", new_text: "MAX_RETRIES = 3" }] }],
        },
      ],
      ["create_pull_request", { title: "Retry less", head: "fewer-retries", base: "main", labels: ["bug"] }],
    ]),
  ship: (chat) =>
    apply(chat, [
      ["merge_pull_request", { pullNumber: 302, merge_method: "squash" }],
      ["add_issue_comment", { issue_number: 44, body: "Explained in #302." }],
      ["issue_write", { method: "update", issue_number: 44, state: "closed", state_reason: "completed" }],
    ]),
} satisfies Record<string, Route>;

export const SUBMIT_REVIEW: Call = ["submit_review", { ...SHOP, pullNumber: 300, event: "REQUEST_CHANGES", ...REVIEW }];
