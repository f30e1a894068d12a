/** Messages about tax and let property. */
export const tax = {} as const;
