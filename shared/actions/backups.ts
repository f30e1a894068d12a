export const backupActions = {};
