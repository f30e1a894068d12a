/** Messages about backups, the database and the home's health. */
export const backups = {} as const;
