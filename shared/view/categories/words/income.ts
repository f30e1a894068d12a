import type { WordTable } from "./word-table.ts";

/** Words that say what money coming in is, in all our languages. They mean nothing on money going out. */
export const INCOME: WordTable = {
  "income.salary": `payroll* payrll payrl salary salaries wage paycheck paycheque net_pay direct_dep~ direct_deposit~
    dir_dep~ dirdep~ reg_salary fed_sal salaire paie paye~ remuneration traitement~ stipendio stipendi emolumenti
    retribuzione cedolino gehalt* lohn bezüge besoldung entgeltabrechnung nomina salario ordenado vencimento salaris
    loon lønn løn palkka direct_pay~ payroll_dep pr_payment~ paychk earnings~ dd_pay~ pr_pymt pr_pmt payrol pay_check
    salary_pay quickbooks~ epayroll ach_pay~ employee~`,
  "income.bonus":
    "bonus prime_annuelle prime_fin_annee prime_de_fin_d_annee prime_exceptionnelle 13eme_mois interessement tredicesima quattordicesima weihnachtsgeld urlaubsgeld vakantiegeld",
  "income.interest": "dividend dividende dividendo dividendi cedola ausschüttung utbytte utdelning",
  "income.rental": "rent rental_income tenant loyer affitto locazione miete* alquiler huur husleie husleje hyra",
  "income.gift": "gift birthday cadeau anniversaire regalo compleanno geschenk geburtstag",
  "income.refund": "cashback cash_back rebate rewards~ statement_credit expenses~ note_de_frais",
  "income.other": `pension annuity social_security soc_sec unemployment child_benefit universal_credit tax_credit
    child_support benefit~ allowance~ retraite allocation chomage pensione assegno_unico naspi rente~ kindergeld
    elterngeld wohngeld arbeitslosengeld bürgergeld bafög prestacion kinderbijslag toeslag uitkering pensioen
    barnetrygd barnbidrag pensjon electronic_deposit~ payout~ disability retirement~
    childctc taxeip ui_benefit ui_dd ui_deposit ui_payment unemp uemploy xxsoc_sec child_supp stimulus`,
};
