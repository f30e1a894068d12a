/** Messages about statements, imports and exports. */
export const importing = {} as const;
