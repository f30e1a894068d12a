export const bankActions = {};
