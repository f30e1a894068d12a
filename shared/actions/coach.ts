export const coachActions = {};
