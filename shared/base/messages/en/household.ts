/** Messages about members, open questions and what is still to set up. */
export const household = {} as const;
