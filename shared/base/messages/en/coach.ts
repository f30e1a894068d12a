/** Messages about the coach, its models and privacy. */
export const coach = {} as const;
