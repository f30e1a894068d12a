/** Messages about what a result rests on. */
export const warnings = {} as const;
