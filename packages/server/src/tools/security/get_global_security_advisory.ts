import type { Handler } from "../../operation.ts";
import { ghsaIdOf } from "./advisory.ts";

export const getGlobalSecurityAdvisory: Handler<"get_global_security_advisory"> = ({ ghsaId }, { github }) =>
  github.rest("GET /advisories/{ghsa_id}", { ghsa_id: ghsaIdOf(ghsaId) });
