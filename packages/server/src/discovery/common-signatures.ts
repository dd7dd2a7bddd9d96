/**
 * What everyday jobs need of the commonest tools, so that a script for one needs no look-up. Each line starts with its
 * tool's name, and a test holds every other name in it to that tool's schemas.
 */
export const COMMON_SIGNATURES: string[] = [
  'list_issues({state:"open"|"closed",labels,author,assignee,since}) items {number,title,body,state,user:{login},labels,assignees,created_at}',
  'list_pull_requests({state:"open"|"closed"|"all"}) items {number,title,user,draft,created_at,merged_at,labels,head:{ref}}',
  "search_issues({query}) items",
  "search_pull_requests({query}) items",
  'issue_read({method:"get"|"get_comments",issue_number})',
  'pull_request_read({method:"get"|"get_files"|"get_diff"|"get_reviews"|"get_status",pullNumber})',
  "list_commits({sha,path,since}) items {sha,author:{login},commit:{message}}",
  "get_commit({sha}) {files:{filename,additions,deletions}[]}",
  "get_file_contents({path,ref}) {content}",
  "grep_code({pattern,ref,paths}) items {path,line,text}",
  "diagnose_ci({pullNumber}) items {name,error_lines:{text}[]}",
  "get_merge_readiness({pullNumber})",
  "get_latest_release({}) {tag_name,body,published_at}",
  'issue_write({method:"create"|"update",issue_number,title,body,state,state_reason,add_labels,remove_labels,add_assignees}) {number}',
  "add_issue_comment({issue_number,body})",
  "push_files({branch,message,files:{path,content,edits:{old_text,new_text}[]}[]})",
  "create_pull_request({title,head,base,body,labels}) {number}",
  "submit_review({pullNumber,event,body,comments:{path,line,body}[]})",
  "merge_pull_request({pullNumber,merge_method})",
];

export function toolOfSignature(signature: string): string {
  return signature.slice(0, signature.indexOf("("));
}
