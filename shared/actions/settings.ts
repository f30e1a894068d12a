export const settingActions = {};
