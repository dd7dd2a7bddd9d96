// A suggested policy is made from the log, where only these tell why a change set had a reviewer.

export const ALLOWED = "The policy allows it.";

export function everyCallReviewed(tool: string): string {
  return `The policy wants every call of ${tool} reviewed.`;
}
