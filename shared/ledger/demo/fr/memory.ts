import type { Dates } from "../memory-parts.ts";
import { MORTGAGE, STUDIO_LOAN } from "./loans.ts";

/** What the family owns, and its contracts. */
export function holdingFiles({ daysAgo, inMonths, next }: Dates): Record<string, string> {
  const bought = inMonths(-STUDIO_LOAN.paid - 1, STUDIO_LOAN.day);
  return {
    "assets.yaml": `# What we own besides the bank accounts. We look the values up every season.
assets:
  - id: house
    kind: real_estate
    holders: [camille, julien]
    value: 372000   # the agency's estimate, rounded down
    as_of: ${daysAgo(52)}
    purchase_price: 318000
    purchase_date: ${inMonths(-MORTGAGE.paid - 1, MORTGAGE.day)}
    main_home: true

  - id: studio
    kind: real_estate_rental
    holder: joint
    value: 131000
    as_of: ${daysAgo(52)}
    purchase_price: 124000
    purchase_date: ${bought}
    account: Studio Angers
    loan: studio
    rent_monthly: 570
    property_manager: Cabinet Rousselière
    furnished: false
    reel_election: false
    market_rate: { rate_pct: 3.2, as_of: ${daysAgo(12)} }
    scheme: Pinel
    commitment:
      start_date: ${inMonths(-STUDIO_LOAN.paid + 2, 1)}   # the first lease
      years: 6
      surface_m2: 38
      rent_cap_monthly: 585
      tenant_income_limit: 35825
      tenant_income: 21400
      reduction_rate_pct: 12
      reduction_first_year: ${bought.slice(0, 4)}
      extension: { decision: undecided }
    vacancies:
      - { start: ${inMonths(-12, 1)}, end: ${inMonths(-11, 31)}, note: "between tenants, repainted" }

  - { id: car, kind: vehicle, holder: joint, value: 11500, as_of: ${daysAgo(30)} }

  - id: life-insurance
    kind: life_insurance_savings
    provider: Linxea
    holder: julien
    balance: 18640.27
    as_of: ${daysAgo(12)}

  # Its statements are imported, so it is not counted twice.
  - { id: livret, kind: regulated_savings, holder: camille, connected: true, account: Livret }
`,
    "contracts/fibre.yaml": `id: fibre
provider: Orange
kind: telecom
merchant_match: abonnement fibre
billing: { amount: 42.99, period: monthly }   # was 39.99
notice_period_days: 10
contract_number: "0072941183"
keep: review
`,
    "contracts/mobile.yaml": `id: mobile
provider: Free Mobile
kind: telecom
holder: camille
merchant_match: FREE MOBILE
amount_match: { amount: 19.99 }   # Léa's line has the same wording
billing: { amount: 19.99, period: monthly }
keep: true
`,
    "contracts/home-insurance.yaml": `id: home-insurance
provider: MAIF
kind: insurance_home
merchant_match: COTISATION HABITATION
billing: { amount: 411.35, period: yearly }
renewal: ${next("01-08")}
notice_period_days: 30
contract_number: "4471902H"
notes: >
  Up two years running.
  Ask for two quotes before it renews.
`,
    "contracts/borrower-insurance.yaml": `id: borrower-insurance
provider: Sogécap
kind: insurance_other
merchant_match: ASSURANCE EMPRUNTEUR
billing: { amount: 44.92, period: monthly }
`,
    "contracts/canal.yaml": `id: canal
provider: Canal+
kind: streaming
merchant_match: CANAL ABONNEMENT
billing: { amount: 27.99, period: monthly }
commitment_end: ${inMonths(-7, 31)}   # we left at its end
`,
    "contracts/disney.yaml": `id: disney
provider: Disney+
kind: streaming
merchant_match: DISNEY PLUS
billing: { amount: 10.99, period: monthly }
usage: { frequency: never, note: Taken for one series in the holidays }
`,
    "contracts/gym.yaml": `id: gym
provider: Basic-Fit
kind: membership
holder: julien
merchant_match: BASIC FIT
billing: { amount: 29.99, period: monthly }
notice_period_days: 30
usage:
  frequency: rarely
  last_used: ${daysAgo(75)}
`,
  };
}

/** What the family plans, and what it says of itself. */
export function planFiles({ daysAgo, inMonths, last }: Dates): Record<string, string> {
  const summer = last("08-16").slice(0, 4);
  return {
    "budgets.yaml": `budgets:
  - { id: groceries,   category: food.groceries,   monthly: 1000 }
  - { id: restaurants, category: food.restaurants, monthly: 170 }

  # What is left over waits for the sales.
  - id: clothes
    category: shopping.clothing
    monthly: 90
    rollover: true
    start: ${inMonths(-6, 1)}
`,
    "goals.yaml": `goals:
  - id: safety-net
    title: Four months of spending put by
    target_amount: 24000
    target_date: ${inMonths(24, 1)}
    account: Livret
    monthly_contribution: 200

  - { id: studies, title: The children's studies, target_amount: 30000, asset: life-insurance }
`,
    "events.yaml": `events:
  - { id: summer, title: Two weeks at the sea, start: ${summer}-08-03, end: ${summer}-08-16, budget: 1200, status: done }
  - { id: kitchen, title: A new kitchen, start: ${inMonths(9, 1)}, budget: 9000, status: planned }
`,
    "events.md": `# Events

## summer

The same campsite as every year. The budget is for what we spend once there.

## windows

We replaced the three windows on the north side, which should lower the winter bills.
`,
    "categorization.yaml": `# What some payments really were. The first annotation that matches wins.
annotations:
  - id: windows
    match: { description: MENUISERIE BREVAULT }
    category: housing.renovation
    tags: [capital]
    event: windows

  - id: washing-machine
    match:
      description: BOULANGER ST HERBLAIN
      date_from: ${daysAgo(50)}
      amount_max: -500   # money out is negative
    tags: [one_off]
    note: The old one gave up after eleven years.

  - id: summer
    match:
      date_from: ${summer}-08-03
      date_to: ${summer}-08-18   # card payments are booked a day or two late
      description: PALMYRE|ARVERT|CABANE A LULU|AUTOROUTES
    event: summer
`,
    "profile.md": `# About us

Camille is an engineer and Julien works in a furniture workshop. Léa and Hugo are at school.
We own our house in Orvault, and let a studio in Angers.
Most bills leave the joint account, which Julien tops up each month.
`,
    "preferences.md": `# How to talk to us

- Give the figure first, then the reason.
- Compare with our own usual month, not with other families.
- Do not suggest cutting the children's activities or our donations.
- Three actions at most.
`,
  };
}
