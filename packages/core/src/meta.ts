/** Keys of a call's `_meta` that a Hubward server heeds. Any client may send them, so none can loosen a setting. */
export const META = {
  /** A lower limit on this call's result. */
  maxResultBytes: "hubward/maxResultBytes",
  /** `true` asks for the result's `_meta.ifc` label. */
  flowLabels: "hubward/flowLabels",
  /** `false` takes back, for this call, the elicitation that a legacy client declared for its whole connection. */
  canAsk: "hubward/canAsk",
} as const;
