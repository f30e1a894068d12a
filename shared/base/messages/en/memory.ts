/** Messages about the memory's files, history, proposals and documents. */
export const memory = {} as const;
