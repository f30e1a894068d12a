/** Messages about the tools and the check of figures. */
export const tools = {} as const;
