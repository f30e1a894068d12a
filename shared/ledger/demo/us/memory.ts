import type { Dates } from "../memory-parts.ts";

/** What the couple own, and their contracts. */
export function holdingFiles({ daysAgo, next }: Dates): Record<string, string> {
  return {
    "assets.yaml": `# What we own besides the bank accounts.
assets:
  - id: dana-401k
    name: Dana's 401(k)
    kind: pension
    provider: Fidelity
    holder: dana
    balance: 48210.55
    as_of: ${daysAgo(21)}
    contribution_monthly: 260   # taken from her pay, so the bank never sees it

  - id: marcus-ira
    name: Marcus's IRA
    kind: pension
    provider: Vanguard
    holder: marcus
    balance: 17984.10
    as_of: ${daysAgo(40)}

  - { id: car, kind: vehicle, holder: marcus, value: 19800, as_of: ${daysAgo(33)} }

  # Its statements are imported, so it is not counted twice.
  - { id: rainy-day, kind: savings_account, holder: joint, connected: true, account: Rainy Day Savings }
`,
    "contracts/internet.yaml": `id: internet
provider: Spectrum
kind: telecom
merchant_match: SPECTRUM
billing: { amount: 79.99, period: monthly }   # 59.99 until the promotion ran out
contract_number: "8363-21-0447190"
keep: review
`,
    "contracts/renters-insurance.yaml": `id: renters-insurance
provider: State Farm
kind: insurance_home
merchant_match: STATE FARM
billing: { amount: 18.92, period: monthly }
renewal: ${next("02-09")}
notes: >
  The lease requires it.
  Ask whether adding the car would lower both.
`,
    "contracts/cloud-storage.yaml": `id: cloud-storage
provider: Apple
kind: software
holder: marcus
merchant_match: APPLE\\.COM/BILL
amount_match: { amount: 2.99 }   # another subscription has the same wording
billing: { amount: 2.99, period: monthly }
keep: true
`,
    "contracts/gym.yaml": `id: gym
provider: Planet Fitness
kind: membership
holder: dana
merchant_match: PLANET FIT
billing: { amount: 24.99, period: monthly }
notice_period_days: 7
usage:
  frequency: rarely
  last_used: ${daysAgo(90)}
`,
  };
}

/** What the couple plan, and what they say of themselves. */
export function planFiles({ inMonths, last }: Dates): Record<string, string> {
  const summer = last("07-18").slice(0, 4);
  return {
    "budgets.yaml": `budgets:
  - { id: groceries,   category: food.groceries,   monthly: 750 }
  - { id: restaurants, category: food.restaurants, monthly: 280 }

  # What is left over waits for the holidays.
  - id: shopping
    group: shopping
    monthly: 500
    rollover: true
    start: ${inMonths(-6, 1)}
`,
    "goals.yaml": `goals:
  - id: down-payment
    title: A down payment on a house
    target_amount: 60000
    target_date: ${inMonths(36, 1)}
    account: Rainy Day Savings
    monthly_contribution: 400
`,
    "events.yaml": `events:
  - { id: san-diego, title: A week in San Diego, start: ${summer}-07-11, end: ${summer}-07-18, budget: 2500, status: done }
  - { id: wedding, title: Our wedding, start: ${inMonths(10, 12)}, budget: 14000, status: planned }
`,
    "events.md": `# Events

## san-diego

The budget is for the hotel, the car and meals. We bought the flights in the spring.
`,
    "categorization.yaml": `# What some payments really were. The first annotation that matches wins.
annotations:
  - id: transmission
    match:
      description: BRANDVOLD AUTO
      amount_max: -1000   # money out is negative
    category: transport.car_maintenance
    tags: [one_off]
    note: A rebuilt transmission, just out of warranty.

  - id: san-diego
    match:
      date_from: ${summer}-07-11
      date_to: ${summer}-07-31   # the hotel and the car are charged afterwards
      description: COURTYARD|ENTERPRISE|SALTED GULL|FAROLERO|KAYAK
    event: san-diego
`,
    "profile.md": `# About us

Dana works in logistics and Marcus is a nurse. We rent in Clintonville, with a dog.
Both paychecks go to the joint account, and we pay both cards in full every month.
We hope to buy a house within three years.
`,
    "preferences.md": `# How to talk to us

- Be brief and direct.
- Tell us about price rises, however small.
- Leave the dog's costs alone.
- We do not want investment ideas.
`,
  };
}
