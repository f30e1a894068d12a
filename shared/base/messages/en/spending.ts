/** Messages about totals, reviews and anomalies. */
export const spending = {} as const;
