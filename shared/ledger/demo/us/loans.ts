import { type Dates, demoLoan } from "../memory-parts.ts";

export const CAR_LOAN = demoLoan(24_500, 6.4, 60, 16, 34);
export const STUDENT_LOAN = demoLoan(27_000, 4.5, 120, 21, 88);

/** The files of `liabilities/`. */
export function loanFiles(dates: Dates): Record<string, string> {
  return {
    "liabilities/car.yaml": `id: car
kind: car_loan
lender: Toyota Financial
asset: car
holder: marcus

${CAR_LOAN.terms(dates)}

debited_account: Joint Checking
payment_match: TOYOTA ACH
early_repayment_penalty: 0   # we asked
`,
    "liabilities/student-loan.yaml": `id: student-loan
kind: consumer_loan
lender: Nelnet
holder: dana

${STUDENT_LOAN.terms(dates)}

debited_account: Joint Checking
payment_match: STUDENT LN   # the bank shows the Department of Education, not the servicer
`,
  };
}
