import { type CategoryId, INVESTMENT } from "../../base/categories/tree.ts";
import type { Operation } from "./recognition.ts";

/** A wording that shows an operation of the bank's own. */
export interface OperationRule {
  operation: Operation;
  /** Tested on the folded words, parted by single spaces, without numbers. */
  wording: RegExp;
  /** The category of money out and of money in. Absent: the rule is not for that direction. Null: no category. */
  out?: CategoryId | null;
  in?: CategoryId | null;
  /** A shop's bill may read the same, so the rule gives way to a purchase, a brand, a trade word or a person. */
  yields?: true;
}

/** Matches any of a list of patterns, parted by commas, as whole words. */
function anyOf(list: string): RegExp {
  return new RegExp(`\\b(?:${list.trim().split(/,\s+/).join("|")})\\b`);
}

const FEE = { operation: "bank_fee", out: "fees.bank_fees", in: "fees.bank_fees" } as const;
const CARD_BILL = { operation: "card_payment", out: "debt.credit_card", in: "transfer.internal" } as const;
const OWN = { operation: "own_transfer", out: "transfer.internal", in: "transfer.internal" } as const;
const INTEREST = { operation: "interest", out: "fees.bank_fees", in: "income.interest" } as const;

const PAID = "(?:e ?)?(?:payments?|pymts?|pmts?|pay|autopay|auto pay)";
const MOVED = "(?:transfer|xfer|tfr|trnsfr|trf)";
const OWN_ACCOUNT =
  "(?:savings?|sav|svgs?|checking|chk|ck|share|money market|mma|brokerage|isa|saver|(?:current|spending) account)";

/** In order of precedence: the fee for a withdrawal is a fee, and interest on a card is interest. */
export const OPERATION_RULES: readonly OperationRule[] = [
  {
    ...FEE,
    wording:
      anyOf(`(?<!hoa |condo )(?:overdraft|od|nsf|atm|wire|bank|account|acct|statement|maintenance|returned payment|returned check|late payment|low balance|inactivity|returned item|unpaid item|fx) (?:item |itm |inquiry |balance inquiry |usage )?(?:fees?|charges?|chg|surcharge|surchg),
      ^annual (?:membership |card )?fee, courtesy pay, overdrawn (?:balance )?(?:fee|charge), (?:return|uncollected) (?:item|funds) (?:fee|charge), ^(?:monthly )?(?:service|svc) (?:chg|chrg),
      tenue de compte, lettre (?:d )?info\\w* compte,
      (?:foreign|intl|international|non sterling|non gbp)(?: \\w+){0,2} (?:fees?|charges?),
      (?:transfer|withdrawal|cash advance|transaction|overlimit|stop payment|paid item) fees?, insufficient funds, ^nsf,
      (?:arranged|unarranged) overdraft, frais (?:bancaires?|de tenue|tenue|de rejet|de retrait|retrait|sur|paiement),
      commissions? d ?intervention, cotis(?:ation)? (?:carte|cb|offre|mensuelle|visa), agios, imposta (?:di )?bollo,
      canone (?:mensile|conto|carta|annuo), spese (?:di )?(?:tenuta|gestione|conto), ^commission[ei], addebito canone,
      konto(?:fuhrung|fuehrung)\\w*, entgelt ?abschluss, karten(?:gebuhr|gebuehr|preis), ^auslandseinsatz\\w*`),
  },
  {
    ...INTEREST,
    wording: anyOf(`interest (?:charged?|charges|paid|earned|payment|credit|on), finance charge,
      (?:purchase|debit|credit|gross|net|daily|monthly|overdraft|savings) interest, interets (?:debiteurs|crediteurs),
      interessi (?:attivi|passivi|creditori|debitori), (?:haben|soll|dispo)zinsen, zinsgutschrift, creditrente`),
  },
  {
    operation: "atm",
    out: "cash.atm_withdrawal",
    // Cash paid in comes from the household's own pocket.
    in: "transfer.internal",
    wording:
      anyOf(`atm(?! milano| spa| debit card| purchase| pos| check| cheque| rebate), cash (?:withdrawal|wdl|machine|advance|deposit),
      ^cash at, (?:teller|branch|counter|customer) (?:cash )?(?:deposit|withdrawal), counter credit,
      cashpoint, ^lnk, retrait, ret dab, versement (?:d )?especes, depot (?:d )?especes, prelievo, prelevamento,
      versamento contanti, geldautomat\\w*, bargeld\\w*, bar(?:aus|ein)zahlung, ^ga nr, cajero, levantamento, geldmaat,
      geldopname, ^gea, minibank, kontantuttag, uttak`),
  },
  {
    ...CARD_BILL,
    wording:
      anyOf(`${PAID} (?:received )?thank(?: ?you)?, thank you for your payment, credit ?(?:card|crd) (?:bill|repayment|${PAID}),
      (?:crcard|cc|crd|credit crd) ?${PAID}, ${PAID} to (?:\\w+ ){0,3}(?:credit card|crd|card ending), cardmember serv\\w*,
      (?:releve|reglement|prelevement) (?:de )?(?:carte|cb)(?: a debit)?(?: differe)?$, debit (?:mensuel|differe) carte,
      (?:saldo|estratto conto|addebito|utilizzo) carta (?:di )?credito, kreditkarten ?(?:abrechnung|umsatz|ausgleich),
      liquidacion tarjeta, betaling mottatt, paiement merci, paiement recu merci`),
  },
  {
    operation: "card_payment",
    out: "debt.credit_card",
    wording:
      anyOf(`(?:amex|discover|elan|usaa cc|td|pnc|fnbo|bankcard|citi|citibank|chase|synchrony|syf|comenity|barclays?|wf|bk of amer)(?: card| bank| ach| online| credit| visa| mc)* ${PAID},
      american express, capital one(?! auto| cafe|.* transfer), b ?card, barclaycard, mbna, vanquis, newday, aqua card, apple ?card,
      credit one, citi ?cards?, syncb, comenity, mission lane, merrick bank, first premier, cartasi, advanzia,
      international card services, store ?(?:card|crd),
      (?:best buy|home depot|lowes|kohls|macys|nordstrom|sears|jcpenney|target|old navy|tjx|exxonmobil|shell)(?: \\w+){0,2} (?:online|auto|chg|card|srvc) (?:pmt|pymt|payment),
      (?:indigo|milestone|destiny|petal|mercury|aspire|fortiva|surge|reflex|ollo|opensky|genesis fs|avant|upgrade|bread) (?:card|cc|mastercard),
      premier bankcard, concora, continental finance, fb t mercury, care ?credit, card (?:srvc|services) ${PAID},
      (?:tesco|sainsburys|m s|john lewis|asda) (?:bank|money|finance)(?! loan| ins| atm)`),
  },
  {
    ...OWN,
    wording:
      anyOf(`${MOVED} (?:(?:to|from|fr) )?(?:my |\\w+ )?${OWN_ACCOUNT}, ^(?:to|from) ${OWN_ACCOUNT}, ${OWN_ACCOUNT} ${MOVED},
      (?:internal|own account|account|overdraft protection) ${MOVED}, between (?:my |own )?accounts,
      ^(?:online|mobile|internet|home)(?: banking)? ${MOVED}(?: (?:to|from|deposit|withdrawal|credit|debit|account|acct|on|id|transaction))*$,
      (?:ally|marcus|goldman sachs|sofi|capital one|discover|chase|citibank|wells fargo|usaa|navy federal|bank of america)(?: \\w+){0,2} ${MOVED}$,
      ^online ${MOVED} (?:to|from) (?:\\w+ ){0,4}${OWN_ACCOUNT}, ext ${MOVED}, apple gs savings, auto ?save, keep the change,
      save as you go, round ?ups?, ^(?:to|from) (?:\\w+ ){0,2}(?:pot|vault|pocket), pot ${MOVED}, ^exchanged? (?:to|from),
      ^(?:withdrawal|deposit) ${MOVED}(?: to| from)?$,
      save when i get paid, save your change, credit builder, od protection, ${MOVED} from debit card, ^add(?:ed)? (?:cash|money|funds),
      ^(?:usaa )?funds ${MOVED}(?: (?:to|from|db|cr|debit|credit))*$, cash app (?:bitcoin|btc|investing|stocks?),
      ^(?:recurring|scheduled|automatic|requested|telephone) ${MOVED}(?: (?:to|from|account|acct))*$,
      vir(?:ement|t)? (?:\\w+ ){0,3}(?:interne|livret|ldds?|pel|cel|lep|epargne|compte joint), compte a compte, giroconto,
      girofondi, ricarica (?:carta|postepay|prepagata|conto), umbuchung, [uü]e?bertrag(?! ue?berweisung), eigen(?:uber|ueber)weisung,
      tagesgeld, sparkonto, sparplan, sparrate, traspaso, spaarrekening, eigen rekening, egen konto, egne kont\\w+, sparekonto`),
  },
  {
    operation: "trade",
    out: INVESTMENT,
    in: INVESTMENT,
    wording:
      anyOf(`ucits, opcvm, sicav, (?:souscription|rachat) (?:opc|fcp|(?:de )?parts), (?:achat|vente) (?:au )?(?:comptant|bourse|(?:de )?titres),
      wertpapier ?(?:kauf|verkauf|abrechnung), wp abrechnung, (?:fonds|effekten)(?:kauf|verkauf), you (?:bought|sold),
      (?:acquisto|vendita|compravendita|sottoscrizione) (?:titoli|fondi), piano di accumulo, stocks (?:and )?shares`),
  },
  // Money that comes from a wallet was the household's already.
  {
    operation: "own_transfer",
    in: "transfer.internal",
    wording: anyOf(`paypal (?:inst )?${MOVED}$, paypal ${MOVED} (?:ppd|web|add to), ^(?:\\w+ ){0,2}top ?up by$`),
  },
  {
    operation: "loan_instalment",
    out: "debt.loan_repayment",
    wording:
      anyOf(`(?:loan|ln) (?:repayment|instal+ment|${PAID}), ${MOVED} to (?:loan|ln), (?:borrow|spotme|advance|mypay|instacash) repay\\w*,
      (?:echeance|ech|remboursement|remb) (?:de )?(?:pret|credit),
      rata (?:del )?(?:mutuo|prestito|finanziamento), darlehens?(?:rate|leistung|tilgung), kreditrate, cuota prestamo`),
  },
  {
    operation: "cheque",
    in: "income.other",
    wording: anyOf(
      `(?<!pay )(?:check|cheque|chk|mobile|remote)(?: online)? dep(?:osit)?, e ?deposit, deposit (?:mobile|by (?:check|chk))`,
    ),
    yields: true,
  },
  {
    operation: "cheque",
    out: null,
    in: null,
    wording:
      anyOf(`^(?:check|cheque|chq|scheck|assegno)(?: (?:no|n|nr|number|paid|emis|deposit|bancario))*$, ^(?:cheque|chq),
      (?:check|cheque) deposit, (?:mobile|remote|edeposit) (?:online )?deposit, deposit mobile, rem(?:ise)? (?:de )?(?:cheques?|chq),
      versamento assegn[oi]`),
  },
  {
    operation: "atm",
    out: "cash.atm_withdrawal",
    wording: anyOf("^(?:cash|withdrawal|auszahlung)$, ^cash (?!app|back|out)\\w+(?: \\w+)?$, dab"),
    yields: true,
  },
  {
    ...INTEREST,
    wording: anyOf("interest, interets?, interessi, zinsen, intereses, juros, renter, ranta, ^rente$"),
    yields: true,
  },
  {
    ...CARD_BILL,
    wording:
      anyOf(`credit card, (?<!debit |check )card ${PAID}$, ^(?:automatic )?(?:autopay|auto pay)(?: payment)?$, kreditkarte,
      carta di credito`),
    yields: true,
  },
  {
    operation: "card_payment",
    in: "transfer.internal",
    wording: anyOf("^(?:(?:online|mobile|automatic|internet|electronic|direct debit|ach) )?payment(?: received)?$"),
    yields: true,
  },
  { ...OWN, wording: anyOf("^(?:\\w+ ){0,2}top ?up(?: by.*)?$, ^savings$, ^epargne$"), yields: true },
  {
    operation: "bank_fee",
    out: "fees.bank_fees",
    wording:
      anyOf(`fees?, service charges?, overdraft, ^frais, ^commissions?, ^(?:f )?cotis(?:ation)?, ^spese, ^competenze, gebue?hr(?:en)?, entgelte?,
      ^abschluss, comision(?:es)?, comissao, ^kosten, gebyr, ^avgift`),
    yields: true,
  },
];
