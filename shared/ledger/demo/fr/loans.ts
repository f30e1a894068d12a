import { type Dates, demoLoan } from "../memory-parts.ts";

export const MORTGAGE = demoLoan(285_000, 1.45, 300, 5, 82);
export const STUDIO_LOAN = demoLoan(108_000, 1.9, 240, 10, 64);
export const CAR_LOAN = demoLoan(17_000, 4.9, 60, 10, 37);

/** The files of `liabilities/`. */
export function loanFiles(dates: Dates): Record<string, string> {
  return {
    "liabilities/house.yaml": `# The house. Its insurance is debited apart: see contracts/borrower-insurance.yaml.
id: house
kind: mortgage
lender: Société Générale
asset: house
holders: [camille, julien]

${MORTGAGE.terms(dates)}

debited_account: Compte joint
payment_match: ECHEANCE PRET IMMOBILIER
early_repayment_penalty: six months of interest, at most 3% of the capital
`,
    "liabilities/studio.yaml": `id: studio
kind: mortgage
lender: Crédit Mutuel
asset: studio
holder: joint

${STUDIO_LOAN.terms(dates)}

debited_account: Studio Angers
payment_match: 'ECH PRET CAP\\+IN'   # a pattern, so the + needs its backslash
`,
    "liabilities/car.yaml": `id: car
kind: car_loan
lender: Diac
asset: car
holder: joint

${CAR_LOAN.terms(dates)}

debited_account: Compte joint
payment_match: DIAC SA
notes: Our dearest loan, so the first to pay off early.
`,
  };
}
