/** Messages about the settings of models and privacy. */
export const models = {} as const;
