export const planActions = {};
