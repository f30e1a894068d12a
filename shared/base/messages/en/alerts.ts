/** Messages about alerts and the daily run. */
export const alerts = {} as const;
