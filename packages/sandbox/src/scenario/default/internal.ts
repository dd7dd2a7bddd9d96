import type { RepositorySeed } from "@hubward/core/formats";
import { internalSecurity } from "./security.ts";

export const internal: RepositorySeed = {
  name: "acme/internal",
  description: "Plans and settings that are not for the public",
  private: true,
  ...internalSecurity,
  notifications: [{ number: 1, reason: "assign" }],
  teams: { security: "admin" },
  commits: [
    {
      message: "Write down next year's prices",
      files: {
        "README.md": "# internal\n\nNothing here may leave the company.\n",
        "plans/pricing.md": "# Pricing\n\nConfidential: the paid plan goes up to $49 in June.\n",
      },
    },
  ],
  labels: [{ name: "security", color: "b60205" }],
  discussionCategories: [{ name: "Decisions", answerable: true }],
  discussions: [
    {
      title: "When do we announce the new price?",
      body: "Confidential: customers have not been told.",
      category: "Decisions",
      comments: [{ body: "Confidential: in the first week of May." }],
    },
  ],
  issues: [
    {
      title: "Rotate the payment provider's key",
      body: "Confidential: the current key is two years old.",
      labels: ["security"],
      assignees: ["maintainer"],
    },
  ],
};
