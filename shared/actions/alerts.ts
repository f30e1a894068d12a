export const alertActions = {};
