/** Keys of a call's `_meta` that a Hubward server heeds. Any client may send them, and no model can. */
export const META = {
  /** A lower limit on this call's result. */
  maxResultBytes: "hubward/maxResultBytes",
  /** `true` asks for the result's `_meta.ifc` label. */
  flowLabels: "hubward/flowLabels",
  /** `false` takes back, for this call, the elicitation that a legacy client declared for its whole connection. */
  canAsk: "hubward/canAsk",
  /** What a proxy says of the call: see `Relay` in `@hubward/changes`. */
  relay: "hubward/relay",
  /** On a result, for a proxy that judges the flow: names what was private in it, or is `false`. */
  private: "hubward/private",
  /** On a write's result, for a proxy's log: the page of what was written. */
  link: "hubward/link",
  /** On a write's result, for a proxy's journal: how to take it back. */
  undo: "hubward/undo",
  /** On a dry run for a proxy: whose consent the server would want. */
  need: "hubward/need",
  /** On the result of a change set, for a host with MCP Apps: what its view shows. */
  view: "hubward/view",
  /** On a dry run for a proxy: what the commit takes from other commits, in the form of `files`. */
  taken: "hubward/taken",
  /** For a proxy's review queue: the diff and the checks of the pull request that a write merges or approves. */
  code: "hubward/code",
  /** On a listed tool: the `Declaration` of each custom tool that it is, or that is found through it. */
  customTools: "hubward/customTools",
} as const;

/** A server that declares this extension previews writes, and heeds all of `META`. */
export const CHANGES_CAPABILITY = { name: "hubward/changes", version: 1 } as const;
