/** Messages about the frame and the parts that pages share. */
export const common = {} as const;
