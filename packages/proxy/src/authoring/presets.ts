import { EFFECTS } from "@hubward/core/internal";
import { selectionsOf } from "../decision/exposure.ts";
import type { Surface } from "../decision/surface.ts";

export const PRESETS = ["read-issues", "triage", "contributor"] as const;
export type Preset = (typeof PRESETS)[number];

/** A rule to write out. A list of tools is cut to those that the server has. */
export interface Draft {
  comment: string;
  name: string;
  tools?: string[];
  effects?: string[];
  /** Further lines of YAML. */
  lines: string[];
}

const ALLOW = "policy_input_mode: allow";
const REVIEW = "policy_input_mode: review_required";
const BIND = "# read_first: true # Only on an issue that the agent has read, as it was then.";

const READ_ISSUES: Draft = {
  comment: "Reading issues, their comments and their labels.",
  name: "read issues",
  tools: [
    "get_me",
    "list_issues",
    "search_issues",
    "issue_read",
    "get_issue",
    "get_label",
    "list_label",
    "list_milestones",
    "list_issue_types",
    "list_issue_fields",
  ],
  lines: [ALLOW],
};

const TRIAGE: Draft[] = [
  { ...READ_ISSUES, tools: [...(READ_ISSUES.tools ?? []), "find_duplicate"] },
  {
    comment: "Sorting an issue is easy to undo.",
    name: "sort issues",
    tools: [
      "update_issue_labels",
      "update_issue_assignees",
      "update_issue_milestone",
      "update_issue_type",
      "set_issue_fields",
    ],
    lines: [ALLOW, BIND],
  },
  {
    comment: "These can sort an issue too. Rewriting or closing one waits for a reviewer.",
    name: "update issues",
    tools: ["issue_write", "triage_issues"],
    lines: [
      ALLOW,
      "argument_rules:",
      "  - { field: method, allowed_values: [update] }",
      ...[
        "title",
        "body",
        "edits",
        "clear",
        "state",
        "state_reason",
        "duplicate_of",
        '"issues[].close"',
        '"issues[].duplicate_of"',
      ].map((field) => `  - { field: ${field}, forbidden: true }`),
      "otherwise: review_required",
      BIND,
    ],
  },
  {
    comment: "What speaks for the project waits for a reviewer.",
    name: "comment and close",
    tools: ["add_issue_comment", "add_comment", "close_issue", "update_issue_state"],
    lines: [REVIEW, BIND],
  },
];

const BY_EFFECT: Draft[] = [
  { comment: "Reading changes nothing.", name: "read", effects: ["read"], lines: [ALLOW] },
  { comment: "Conversation and metadata, which are easy to undo.", name: "write", effects: ["write"], lines: [ALLOW] },
  { comment: "What changes, approves, runs or ships code.", name: "risky", effects: ["risky"], lines: [REVIEW] },
  {
    comment: "What is hard to undo. `exposure: hidden` takes it away altogether.",
    name: "destructive",
    effects: ["destructive"],
    lines: [REVIEW],
  },
];

const CONTRIBUTOR: Draft[] = [
  { comment: "No contributor needs this.", name: "never", tools: ["delete_repository"], lines: ["exposure: hidden"] },
  {
    comment: "GitHub keeps no history of a release's notes, so an edit can erase them for good.",
    name: "release notes",
    tools: ["update_release"],
    lines: [REVIEW],
  },
  ...BY_EFFECT,
];

export function draftsOf(preset: Preset | undefined, surface: Surface): Draft[] {
  if (!preset) return draftsByName(surface, { allowsWrites: false });
  return { "read-issues": [READ_ISSUES], triage: TRIAGE, contributor: CONTRIBUTOR }[preset];
}

/** Every tool is named under the most that it can do, so a tool that is added later stays hidden. */
export function draftsByName({ tools }: Surface, { allowsWrites }: { allowsWrites: boolean }): Draft[] {
  const highest = [...tools].map(([name, tool]) => ({
    name,
    rank: Math.max(...selectionsOf(tool, { caller: "" }).map(({ effect }) => EFFECTS.indexOf(effect))),
  }));
  return BY_EFFECT.map(({ comment, name }, rank) => ({
    comment,
    name,
    tools: highest.filter((tool) => tool.rank === rank).map((tool) => tool.name),
    lines: [name === "read" || (name === "write" && allowsWrites) ? ALLOW : REVIEW],
  }));
}
