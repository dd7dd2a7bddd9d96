import type { Schema } from "../../rest/route.ts";
import { timestamp } from "../../world/clock.ts";
import { apiUrl, repositoryUrls, webUrl } from "../../world/urls.ts";
import type { Context } from "../../world/world.ts";
import { renderAuthor } from "../accounts/render.ts";
import type { GlobalAdvisory, RepositoryAdvisory } from "./records.ts";

type Advisory = GlobalAdvisory | RepositoryAdvisory;

/** What every form of an advisory has. */
export function renderAdvisoryFacts(advisory: Advisory): Omit<
  Schema<"dependabot-alert-security-advisory">,
  "vulnerabilities" | "references" | "identifiers" | "cwes"
> & {
  identifiers: { type: "CVE" | "GHSA"; value: string }[];
  cwes: { cwe_id: string; name: string }[];
} {
  const { ghsaId, cveId, summary, description = summary, severity, cwes = {}, at } = advisory;
  return {
    ghsa_id: ghsaId,
    cve_id: cveId ?? null,
    summary,
    description,
    severity,
    identifiers: [{ type: "GHSA", value: ghsaId }, ...(cveId ? [{ type: "CVE" as const, value: cveId }] : [])],
    cvss: { score: 0, vector_string: null },
    cwes: Object.entries(cwes).map(([cwe_id, name]) => ({ cwe_id, name })),
    published_at: timestamp(at),
    updated_at: timestamp(at),
    withdrawn_at: "withdrawn" in advisory && advisory.withdrawn ? timestamp(at) : null,
  };
}

export function renderPackage(advisory: Advisory): { ecosystem: Schema<"security-advisory-ecosystems">; name: string } {
  return { ecosystem: advisory.ecosystem ?? "npm", name: advisory.package };
}

export function renderGlobalAdvisory(advisory: GlobalAdvisory, context: Context): Schema<"global-advisory"> {
  const { ghsaId, type = "reviewed", affected, patched = null, at } = advisory;
  const html_url = webUrl(context, `/advisories/${ghsaId}`);
  return {
    ...renderAdvisoryFacts(advisory),
    type,
    url: apiUrl(context, `/advisories/${ghsaId}`),
    html_url,
    repository_advisory_url: null,
    source_code_location: null,
    references: [html_url],
    github_reviewed_at: type === "unreviewed" ? null : timestamp(at),
    nvd_published_at: null,
    vulnerabilities: [
      {
        package: renderPackage(advisory),
        vulnerable_version_range: affected,
        first_patched_version: patched,
        vulnerable_functions: [],
      },
    ],
    credits: [],
  };
}

export function renderRepositoryAdvisory(
  advisory: RepositoryAdvisory,
  context: Context,
): Schema<"repository-advisory"> {
  const { ghsaId, state = "published", affected, patched = null, cwes = {}, at } = advisory;
  const { api, web } = repositoryUrls(advisory.repository, context);
  const author = renderAuthor(advisory.reporter, context);
  return {
    ...renderAdvisoryFacts(advisory),
    state,
    url: `${api}/security-advisories/${ghsaId}`,
    html_url: `${web}/security/advisories/${ghsaId}`,
    author,
    publisher: state === "published" ? author : null,
    created_at: timestamp(at),
    published_at: state === "published" ? timestamp(at) : null,
    closed_at: state === "closed" ? timestamp(at) : null,
    submission: state === "triage" ? { accepted: false } : null,
    vulnerabilities: [
      {
        package: renderPackage(advisory),
        vulnerable_version_range: affected,
        patched_versions: patched,
        vulnerable_functions: [],
      },
    ],
    cwe_ids: Object.keys(cwes),
    credits: [],
    credits_detailed: [],
    collaborating_users: [],
    collaborating_teams: [],
    private_fork: null,
  };
}
