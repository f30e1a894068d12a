import type { WordTable } from "../word-table.ts";

/** Income, lenders, insurers, brokers, taxes and charities in Britain and North America. */
export const MONEY: WordTable = {
  "insurance.life": "life_insurance life_ins life_assurance natl_life mutual_life life_prem",
  "insurance.pet": "pet_insurance",
  "insurance.other": `insurance* ins~ insur ins_prem assurance underwriters casualty ins_co mutual_ins mutual~
    indemnity insur_prem prem_pmt policy~ inspayment`,
  "debt.loan_repayment": `loan student_loan student_ln lending loan_servicing finance? financial? loans* student_loans
    loanpymt loan_pymt studntloan stdnt_loan stdnt_ln student_loan_pmt ln_pmt ln_pymt collections~ debt~ loan_pmt
    lender~ installment~ instalment~`,
  "debt.personal_loan": "personal_loan payday_loan title_loan payday cash_loan",
  "taxes.taxes": `tax taxation income_tax dept_of_revenue dept_revenue treasury~ dmv motor_vehicles passport~
    county_clerk municipal_court secretary_of_state council~ city_of~ town_of~ county_of~ state_of~ borough~ taxpymt
    tax_pymt tax_collector comptroller clerk_of_court district_court superior_court bmv dept_of_licensing govt gov~
    citation muni_court municipal_ct county_court circuit_court justice_court court_fees court_costs traffic_court
    tag_agency tag_office vehicle_reg vehicle_registration drivers_license driver_license dl_office dept_taxation
    tax_office sec_of_state sos_branch dept_of_state dor~ mva~ comm_of~ commonwealth_of~ village_of~ township~
    sheriff~ police~ probation recorder~ treasurer~ permit~`,
  "charity.donations": `charity donation donate church~ ministries tithe mosque synagogue food_bank hospice
    foundation~`,
  "transfer.investment": `brokerage securities crypto bitcoin investments invest~ roth_ira ira_contribution mutual_fund
    401k 529_plan college_savings hsa_contribution wealth~ btc`,
};
