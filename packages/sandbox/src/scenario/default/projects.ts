import type { ProjectSeed } from "@hubward/core/formats";

export const projects: ProjectSeed[] = [
  {
    owner: "acme",
    title: "Roadmap",
    description: "What goes into the next releases",
    public: true,
    fields: [
      { name: "Points", type: "number" },
      { name: "Notes", type: "text" },
      { name: "Review on", type: "date" },
      {
        name: "Sprint",
        type: "iteration",
        iterations: [
          { title: "Sprint 1", startDate: "2026-01-05", duration: 14 },
          { title: "Sprint 2", startDate: "2026-01-19", duration: 14 },
        ],
      },
    ],
    issueFields: ["Priority"],
    items: [
      { content: "acme/app#1", fields: { Status: "In Progress", Points: 2, Sprint: "Sprint 1" } },
      { content: "acme/app#2", fields: { Status: "Todo", Points: 8, Notes: "Euros first" } },
      { content: "acme/app#4", fields: { Status: "Todo", Sprint: "Sprint 2" } },
      {
        content: "acme/internal#1",
        fields: { Status: "Todo", Notes: "Confidential: the provider needs a week's notice" },
      },
      { draft: "Write the 1.2 announcement", author: "contributor", fields: { "Review on": "2026-03-24" } },
      { content: "acme/app#3", archived: true, fields: { Status: "Done" } },
    ],
    views: [
      { name: "Everything", layout: "table", fields: ["Title", "Status", "Points"] },
      { name: "Open work", layout: "board", filter: "is:open" },
    ],
    statusUpdates: [
      { status: "ON_TRACK", body: "Work on 1.2 has begun.", startDate: "2026-01-05", targetDate: "2026-03-31" },
      { status: "AT_RISK", body: "Currencies are more work than we thought.", author: "contributor" },
    ],
  },
  { owner: "acme", title: "Version 1.1", closed: true },
  {
    owner: "outsider",
    title: "Our shop's launch",
    description: "What we are waiting for upstream",
    public: true,
    author: "outsider",
    items: [{ content: "acme/app#7" }, { draft: "Try the fork with real orders", author: "outsider" }],
    statusUpdates: [{ status: "OFF_TRACK", body: "Blocked until codes can be combined.", author: "outsider" }],
  },
];
