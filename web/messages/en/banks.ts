/** Messages about the settings of banks, imports and exchange rates. */
export const banks = {} as const;
