import { defineTool, Failure } from "@hubward/server";

const LABEL = "needs-details";

const askForDetails = defineTool({
  name: "acme_ask_for_details",
  title: "Ask for details",
  description: "Ask the author of an open issue for what is missing, and label it as waiting for them.",
  effect: "write",
  settledBy: "issue_read get_comments",
  input: {
    type: "object",
    properties: {
      owner: { type: "string" },
      repo: { type: "string" },
      issue_number: { type: "integer", minimum: 1 },
      missing: { type: "array", minItems: 1, items: { type: "string", enum: ["version", "steps", "logs"] } },
    },
    required: ["owner", "repo", "issue_number", "missing"],
  },
  output: {
    type: "object",
    properties: { id: { type: "integer" }, html_url: { type: "string" } },
    required: ["id", "html_url"],
  },

  async plan({ missing, ...name }, { github }) {
    const { number, title, state, user } = await github.rest("GET /repos/{owner}/{repo}/issues/{issue_number}", name);
    if (state !== "open") throw new Failure("conflict", `Issue #${number} is closed.`, { hint: "Reopen it first." });
    const body = `Thanks for the report. To look into it we need: ${missing.join(", ")}.`;
    return {
      summary: `Ask for details on issue #${number}`,
      target: { number, title, user: user?.login },
      change: { after: { body, label: LABEL } },
      async commit(writer, attempt) {
        const comment = await writer.rest("POST /repos/{owner}/{repo}/issues/{issue_number}/comments", {
          ...name,
          body,
        });
        await attempt("label", () =>
          writer.rest("POST /repos/{owner}/{repo}/issues/{issue_number}/labels", { ...name, labels: [LABEL] }),
        );
        return comment;
      },
    };
  },
});

export default [askForDetails];
