import { caseOf } from "./private-households.ts";

// Invented households whose plain questions hold new or borrowed words, and words of their own statements.

const BRITISH = caseOf({
  country: "GB",
  currency: "GBP",
  accounts: { checking: "Checking", savings: "Savings" },
  members: ["Imogen Thackray", "Summer Thackray"],
  own_categories: [],
  rows: `
    2900|BRAMWYCH TOOLING LTD SALARY
    -38|ORRIN HEAT AND PLUMBING
    -45|OSSERBY EDGE GARAGE
    -60|ST CUTHBERT'S PRIMARY SCHOOL`,
  memory: {},
  secrets: "Bramwych, Cuthbert",
  questions: `
    dinner money at st «cuth»'s
    sort code «20-45-77»
    *what goes in «summer»'s account
    what do we give st «mick»'s
    lent 50 to «bob»
    borrowed £200 from «frank» in march
    i owe «pat» 20
    «rob» owes me for the tickets
    can we afford a «rhinebeck» house
    is there a «deshawn» in my payments
    what about «longmeadow» taxes
    is «millbrook» cheaper
    what do we pay in «fairhope»
    how much at «orrin»`,
  plain: `
    what does it cost to heat a small flat
    are we on the edge of an overdraft
    can we afford a babymoon this spring
    is my sidehustle worth it
    has skimpflation hit us
    how much on haircare and ebikes
    Does Wohngeld count as income?
    Is the Grundsteuer a fixed cost?
    is the 70-20-10 rule any good
    do we spend more in summer
    will rent outpace wages
    i paid the bill in march
    did we pay back the loan
    what did we do for St Patrick's Day`,
});

const ITALIAN = caseOf({
  country: "IT",
  currency: "EUR",
  accounts: { checking: "Conto", savings: "Rücklage" },
  members: ["Tullio Brancaleoni", "Felice Brancaleoni"],
  own_categories: [],
  rows: `
    2100|STIPENDIO OFFICINE VALDRUSA SRL
    -52|PAGAMENTO POS OSTERIA LA GRIGLIA STORTA
    -400|BONIFICO A OKSANA HRYTSENKO COLF`,
  memory: {},
  secrets: "Valdrusa, Hrytsenko",
  questions: `
    i pranzi alla griglia «storta» quanto costano
    quanto diamo a «oksana»
    *dove può stare «felice»
    Was hat «Gesine» im Mai gekauft?
    Wir haben einen «Okonkwo» als Mieter
    Was kostet ein Haus in «Radebeul»?
    Was zahlen wir an die «Wojciechowskis»?`,
  plain: `
    si riesce a essere felice con meno?
    i contributi della colf sono deducibili?
    quanto spendiamo in sfizi
    quanto va in ricariche
    rischiamo di finire in sovraindebitamento?
    Reicht der Sparerpauschbetrag?
    Was kosten die Knöllchen?
    Ist ein Neobroker günstiger?
    Reicht unsere Rücklage?
    Lohnt sich Vollkasko?`,
});

export const COINING_HOUSEHOLDS = [BRITISH, ITALIAN];
