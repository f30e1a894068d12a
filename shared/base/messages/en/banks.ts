/** Messages about bank links and exchange rates. */
export const banks = {} as const;
