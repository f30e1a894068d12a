import type { BrandTable } from "../brand-table.ts";

/** Income, lenders, insurers, brokers, taxes and charities in the United Kingdom. */
export const MONEY: BrandTable = {
  "income.other": "Department for Work and Pensions=dwp",
  "insurance.other": `Aviva, Direct Line, LV=liverpool victoria, More Than~, NFU Mutual, Ageas, Domestic & General,
    Saga?, Hiscox`,
  "insurance.life": "Legal & General, Royal London, Scottish Widows, Vitality~, SunLife",
  "insurance.pet": "Petplan, ManyPets, Animal Friends",
  "debt.loan_repayment": "Student Loans Company=slc, Zopa, Novuna, V12 Finance",
  "debt.bnpl": "Zilch^, Laybuy",
  "taxes.taxes": "HMRC=hm revenue, DVLA, HM Passport Office, Companies House, Land Registry",
  "charity.donations": `JustGiving, Cancer Research UK, British Heart Foundation, Macmillan?, RSPCA, RSPB, NSPCC,
    RNLI, Barnardo's, Comic Relief`,
  "transfer.investment": `Hargreaves Lansdown, AJ Bell, Nutmeg~, Moneybox, Freetrade, NS&I=premium bonds, Plum?,
    PensionBee, Interactive Investor`,
  "debt.credit_card": "Barclaycard, MBNA, Vanquis, NewDay",
};
