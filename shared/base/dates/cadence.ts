export const CADENCES = [
  "weekly",
  "biweekly",
  "semimonthly",
  "four_weekly",
  "monthly",
  "bimonthly",
  "quarterly",
  "semiannual",
  "yearly",
] as const;

/** How often a series is paid. `biweekly` is every other week, `bimonthly` every other month. */
export type Cadence = (typeof CADENCES)[number];

interface Pace {
  /** The mean gap between two payments. */
  days: number;
  /** How far a gap may be from that. */
  slack: number;
  perYear: number;
  /** Set when payments follow the calendar's months, and not its weeks. */
  months?: number;
}

export const PACE: Record<Cadence, Pace> = {
  weekly: { days: 7, slack: 2, perYear: 52 },
  biweekly: { days: 14, slack: 4, perYear: 26 },
  semimonthly: { days: 15.22, slack: 5, perYear: 24, months: 1 },
  four_weekly: { days: 28, slack: 4, perYear: 13 },
  monthly: { days: 30.44, slack: 5.5, perYear: 12, months: 1 },
  bimonthly: { days: 60.88, slack: 8, perYear: 6, months: 2 },
  quarterly: { days: 91.31, slack: 10.5, perYear: 4, months: 3 },
  semiannual: { days: 182.62, slack: 15.5, perYear: 2, months: 6 },
  yearly: { days: 365.25, slack: 15.5, perYear: 1, months: 12 },
};

/** How many steps of a cadence a gap in days makes: 1 when regular, more after skipped payments, 0 when it fits none. */
export function stepsIn(gap: number, cadence: Cadence): number {
  const { days, slack } = PACE[cadence];
  const steps = Math.round(gap / days);
  return Math.abs(gap - steps * days) <= slack ? steps : 0;
}

/** Whether a cadence comes round more often than every four weeks. */
export function isFrequent(cadence: Cadence): boolean {
  return PACE[cadence].perYear > 13;
}

/** How many payments a year holds. */
export function paymentsPerYear({ cadence, pausedMonths }: { cadence: Cadence; pausedMonths: number[] }): number {
  return PACE[cadence].perYear - pausedMonths.length;
}
