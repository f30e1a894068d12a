/** What can be decided of a subscription. Apart from its table, so that `coach --help` need not load the driver. */
export const DECISION_KINDS = ["cancelled", "switched", "renegotiated", "downgraded", "kept"] as const;
