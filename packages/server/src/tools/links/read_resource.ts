import { Failure, parseResourceUri } from "@hubward/core/internal";
import type { Handler } from "../../operation.ts";
import { readRunDetails } from "../actions/run-details.ts";

export const readResource: Handler<"read_resource"> = async ({ uri }, { listedTools }) => {
  const address = parseResourceUri(uri.trim());
  switch (address?.kind) {
    case "file": {
      const { kind, ...location } = address;
      return { kind, through: { calls: [{ name: "get_file_contents", arguments: location }] } };
    }
    case "run":
    case "run_details": {
      const { kind, owner, repo, run_id } = address;
      const calls = [
        { name: "actions_get", arguments: { method: "get_workflow_run", owner, repo, resource_id: run_id } },
      ];
      if (kind === "run") return { kind, through: { calls } };
      return {
        kind,
        through: {
          calls,
          alsoShows: ["actions_list"],
          instead: { shape: "WorkflowRunDetails", read: (context) => readRunDetails(address, context) },
        },
      };
    }
    case "skill": {
      const { skillsFor } = await import("../../library/skills.ts");
      const skills = skillsFor(await listedTools());
      const skill = skills.find(({ name }) => name === address.name);
      if (skill) return { kind: "skill", content: skill.text };
      throw new Failure("not_found", `No skill called ${address.name} is on offer.`, {
        hint: `These are: ${skills.map(({ name }) => name).join(", ")}.`,
      });
    }
    case undefined:
      throw new Failure("not_found", "This server has no resource with such a URI.", {
        hint: "Its URIs are repo://OWNER/REPO/contents/PATH, actions://OWNER/REPO/runs/ID (also with /details) and skill://github/NAME/SKILL.md. A web link goes to `get_from_url`, and a log is searched with `grep_job_log`.",
      });
  }
};
