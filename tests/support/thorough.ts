/** Whether to try every case, as `.ci/run` does, or only the telling ones, so that `npm test` stays quick. */
export const isThorough = Boolean(process.env.COACH_THOROUGH);

/** How many cases a seeded property tries: all of them, or the first third. */
export function runsOf(all) {
  return isThorough ? all : Math.ceil(all / 3);
}
