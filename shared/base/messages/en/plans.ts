/** Messages about budgets, goals and the forecast. */
export const plans = {} as const;
