/** Messages about the settings of accounts and categories. */
export const accounts = {} as const;
