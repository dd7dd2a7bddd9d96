export const COPILOT_AGENT = "copilot-swe-agent[bot]";
export const COPILOT_REVIEWER = "copilot-pull-request-reviewer[bot]";
