import type { Scenario } from "@hubward/core/formats";
import { discussionCategories, discussions } from "./app-discussions.ts";
import { issueArtifacts, pullArtifacts } from "./app-artifacts.ts";
import { commits, releases, tags } from "./app-history.ts";
import { issues } from "./app-issues.ts";
import { pulls } from "./app-pulls.ts";
import { runs } from "./app-runs.ts";
import { gists } from "./gists.ts";
import { internal } from "./internal.ts";
import { advisories, appSecurity } from "./security.ts";
import { projects } from "./projects.ts";

/** A small company with a public library, `acme/app`, and a private repository, `acme/internal`. */
export const defaultScenario: Scenario = {
  version: 1,
  users: [
    { login: "maintainer", name: "Maintainer", email: "maintainer@example.com", company: "Acme" },
    { login: "contributor", name: "Contributor", email: "contributor@example.com", company: "Acme" },
    { login: "outsider", name: "Outsider" },
    { login: "departed", deleted: true },
  ],
  projects,
  organizations: [
    {
      login: "acme",
      name: "Acme",
      description: "Small tools for small shops",
      owners: ["maintainer"],
      teams: [
        { name: "Core", description: "Builds the app", members: ["maintainer", "contributor"] },
        { name: "Security", description: "Handles reports and keys", members: ["maintainer"] },
      ],
      issueTypes: [
        { name: "Bug", description: "Something is wrong", color: "red" },
        { name: "Feature", description: "Something new", color: "blue" },
        { name: "Task", description: "A piece of work", color: "yellow" },
      ],
      issueFields: [
        { name: "Priority", type: "single_select", description: "How soon", options: ["High", "Medium", "Low"] },
        { name: "Estimate", type: "number", description: "In days" },
        { name: "Target date", type: "date" },
        { name: "Customer", type: "text" },
      ],
    },
  ],
  advisories,
  gists,
  repositories: [
    {
      name: "acme/app",
      description: "Works out the total of a shopping cart",
      language: "JavaScript",
      topics: ["checkout", "pricing"],
      ...appSecurity,
      notifications: [
        { number: 16, reason: "review_requested", read: true },
        { number: 7, reason: "subscribed" },
        { number: 1, reason: "mention" },
        { number: 9, reason: "assign", user: "contributor" },
      ],
      issueArtifacts,
      pullArtifacts,
      formerNames: ["acme/cart"],
      collaborators: { contributor: "write" },
      teams: { core: "write" },
      commits,
      tags,
      releases,
      allowAutoMerge: true,
      protection: { main: { requiredApprovals: 1, requiredChecks: ["test"], strict: true } },
      labels: [
        { name: "bug", color: "d73a4a", description: "Something is wrong" },
        { name: "enhancement", color: "a2eeef", description: "A new feature or a request for one" },
        { name: "documentation", color: "0075ca", description: "The README and the guides" },
        { name: "question", color: "d876e3", description: "Someone needs an answer" },
        { name: "good first issue", color: "7057ff", description: "A small, well-marked job" },
        { name: "wontfix", color: "ffffff" },
      ],
      milestones: [
        { title: "v1.1", description: "Discounts", state: "closed", dueOn: "2026-01-05" },
        { title: "v1.2", description: "Correct totals, in more currencies", dueOn: "2026-03-31" },
      ],
      discussionCategories,
      discussions,
      issues,
      pulls,
      runs,
    },
    internal,
    { name: "outsider/app", forkOf: "acme/app" },
  ],
};
