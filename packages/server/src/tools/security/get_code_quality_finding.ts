import type { Handler } from "../../operation.ts";

export const getCodeQualityFinding: Handler<"get_code_quality_finding"> = (
  { owner, repo, findingNumber },
  { github },
) =>
  github.rest("GET /repos/{owner}/{repo}/code-quality/findings/{finding_number}", {
    owner,
    repo,
    finding_number: findingNumber,
  });
