import type { Handler } from "../../operation.ts";
import { listOf } from "../shared/lists.ts";
import { ghsaIdOf } from "./advisory.ts";

export const listGlobalSecurityAdvisories: Handler<"list_global_security_advisories"> = async (
  input,
  { github, page },
) => {
  const { type, ecosystem, severity, affects, published, updated, modified } = input;
  const filters = { type, ecosystem, severity, affects, published, updated, modified };
  const translated = {
    ghsa_id: input.ghsaId && ghsaIdOf(input.ghsaId),
    cve_id: input.cveId,
    // Results say "CWE-79", but the filter takes the number alone.
    cwes: input.cwes?.map((cwe) => cwe.replace(/^CWE-/i, "")),
    is_withdrawn: input.isWithdrawn || undefined,
  };
  return listOf(await github.page("GET /advisories", { ...filters, ...translated }, page));
};
