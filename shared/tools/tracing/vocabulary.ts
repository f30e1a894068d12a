import { entriesOf } from "../../base/text/phrases.ts";
import type { Measure, Trait } from "./facts.ts";

// How English, French, German and Italian speak of figures. Patterns match lower case without accents, with ß as s.

/** A pattern for any of some whole words, which are parted by white space. `_` is a space, and `*` any letters. */
export function anyOf(words: string, flags = "g"): RegExp {
  const patterns = entriesOf(words).map((word) => word.replaceAll("_", "[ '-]").replaceAll("*", "[a-z]*"));
  return new RegExp(`(?<![a-z])(?:${patterns.join("|")})(?![a-z])`, flags);
}

/** Words that say what a figure measures. */
export interface Cue {
  words: RegExp;
  measures: Measure[];
  /** The higher wins in a clause: "left in your budget" is what is left. */
  rank: number;
  /** Whether the words say that something is over (1) or missing (-1). */
  sign?: 1 | -1;
}

const cue = (rank: number, measures: Measure[], words: string, sign?: 1 | -1): Cue => ({
  words: anyOf(words),
  measures,
  rank,
  sign,
});

/** Where two overlap, the earlier one holds. */
export const CUES: Cue[] = [
  cue(4, ["worth"], "net_worth (?<=you_a?re_)worth patrimoine_net valeur_nette (netto|rein)vermogen* patrimonio_netto"),
  cue(3, ["income", "net"], "net_(income|pay|salary) take_home(_pay)? (revenus?|salaire)_nets? netto(eink|geh)*"),
  cue(2, ["budget", "left"], "spending_(limit|budget|cap|money) ausgaben(limit|budget) limite_d[ei]_(depense|spesa)s?"),
  // Short of a limit is money left, and short of a goal is money missing.
  cue(3, ["left", "net"], "(short|shy)_of"),
  cue(2, ["spending"], "left_(your|the)_([a-z]+_)?(accounts?|wallet|pocket)"),
  cue(2, ["left", "balance", "owed"], "still_has"),
  cue(1, ["balance", "assets", "income", "net", "saved"], "in_the_bank en_banque in_banca"),
  cue(4, ["interest", "income"], "interest interets zinsen zinskosten interessi"),
  cue(
    3,
    ["left", "net", "balance"],
    `over(?=\\W{0,3}(?:[.,;:)|\\n]|$)|_(?:by|it|on|budget)\\b|_(?:[a-z]+_){1,2}(?:budget|limit))(?<!left_over) overs[hp]* overrun
    overage exceed* overr[au]n overdrawn deficit short(fall)? in(to)?_the_(red|hole) dans_le_rouge en_trop zu_viel di_troppo
    (?<=\\d\\W{1,3})(above|beyond|past)(?=_(?:[a-z]+_){0,2}(?:budget|limit)) depass* decouvert manque* uberschr* uberzog* druber
    uber_(dem_)?*(budget|limit) defizit fehl(t|en|betrag) (im|ein)_minus daruber sfor* superat[oi] oltre_il_(budget|limite) disavanzo in_rosso`,
    -1,
  ),
  cue(
    3,
    ["left", "net", "balance", "owed"],
    `left(_?over)?(?!_your) leav(es|ing) remain(ing|der) remains?(?!_(?:the|your|at|a)\\b) to_spare unspent surplus kept headroom
    under_(budget|by) to_go unused (breathing|wiggle)_room to_play_with ahead(?!_of) in(to)?_the_black bleib(t|en) (?<=\\d\\W{1,3})(under|below)(?=_(?:[a-z$\\d,.]+_){0,2}(?:budget|limit)) (?<=(?:il|vous|te|est)_)rest(e|ait|era) restants? reste(?=_a_vivre|\\W{0,3}[:|]) laiss* excedent marge
    ubrig* (?<=\\d\\W{1,3})offen frei blieb(en)? verbleib* uberschuss rest(budget|betrag)? rest(ano|avano) riman(gono|ent[ei]) rimast[ioe] residuo avanz*`,
    1,
  ),
  // Whatever the verb, "the budget by 10" is the gap to it.
  cue(3, ["left"], "(?<=(?:budget|limit)s?_)(by|um)(?=_(?:[a-z]+_)?[~$€£]{0,2}\\d)"),
  cue(3, ["left", "budget", "balance", "net"], "available disponibl* verfugbar* disponibil*"),
  cue(3, ["net"], "net netted netto cash_?flow"),
  cue(
    3,
    ["owed"],
    "owe[ds]? owing debts? liabilit* outstanding dettes? devez dois restant_du passifs? *schuld* verbindlichkeit* debit[oi] dovete devi passivita",
  ),
  cue(2, ["saved", "budget"], "set_aside"),
  cue(2, ["saved", "spending", "left", "net"], "free(s|d|ing)?_up"),
  cue(2, ["left", "budget", "balance"], String.raw`(?<=\d\W{1,3})to_spend cushion buffer leeway slack`),
  cue(2, ["saved", "net", "balance"], "saved (put|tucked|socked)_(aside|away) pocketed banked gespart risparmiato", 1),
  cue(
    2,
    ["saved", "net", "balance"],
    "sav(e|es|ing|ings) (hung|held)_on_?to keep(?=_(?:an_extra|about|[$€£])) epargn* econom* de_cote *spar(t|en|te|ten|nis|rate|quote) zuruckgelegt risparm* da_parte",
  ),
  cue(
    2,
    ["income"],
    `income earn* (brought|bring|brings|bringing|pulled)_(in|home) (were|got|been|get)_paid deposits aufs_konto (came|comes|coming)_in(?!_+(?:at|under|over|below|just|right|well|slightly|close|behind|next|second|third|[$€£\\d])) money_in(?!_[a-z]) took_(home|in) recu touche received (landed|arrived)_in(?=_(?:your|the)_(?:[a-z]+_)?(?:account|bank|checking)) inflows? revenus? gagn* recettes rentrees entrees encaiss* percu
    *einnahmen *einkommen einkunfte verdien* eingenommen eingange eingegangen (he)?rein(gekommen)? entrat[aeio] reddit[oi] guadagn* incass*`,
  ),
  cue(
    2,
    ["spending"],
    `spent spending expenses? expenditures? outlays? outgoings outflows? (went|going|goes|money|shelled|forked|laid)_(back_)?out (gone|went|burned|burnt|ran|run)_through used depense(s|e|es|z)? sorties utilises? consommes?
    *ausgaben ausgegeben gab(en|st) verbraucht (he)?raus(gegangen)? abgeflossen (?<=\\d\\W{1,3})weg spes[oei] (?<!per_la_)spesa uscit[eio] usat[oi] utilizzat[oi]`,
  ),
  cue(2, ["income"], "(?<=you_(?:ve_|only_|both_)?)(made|make|cleared)(?=_(?:[a-z]+_)?~?[$€£])"),
  // "10 in, 8 out", and columns that are headed so.
  cue(2, ["income"], String.raw`(?<=[\d|]_+)in(?=_{0,9}(?:[,;|]|(?:and|vs\.?)_[$€£]))`),
  cue(2, ["spending"], String.raw`(?<=[\d|]_+)out(?=_{0,9}(?:[,.;|]|$|(?:in|for|last|this)_))`),
  cue(2, ["spending", "left", "budget"], "spend depenser ausgeben spendere"),
  cue(
    1,
    ["budget"],
    "*budget(s|ed)? limits? cap allowance allott* allocat* earmarked planned previst[oi] eingeplant* target goal plafond limite enveloppe objectif prevus? *limit *ziel tetto obiettivo",
  ),
  cue(1, ["assets", "balance", "worth"], "assets actifs? avoirs patrimoine vermogen* attivita patrimonio"),
  cue(1, ["balance", "owed", "net", "left"], "balances? soldes? kontostand guthaben sald[oi]"),
  cue(0, ["spending"], "purchases (?<=set_you_)back splurged achats acquisti"),
  cue(0, ["spending", "interest"], "costs? cout* *kost(en|et|ete|eten) cost(a|ano|o|i|at[oaie])"),
  cue(0, ["spending", "income"], "(actuals?|reel|effettivo)(?=_{0,9}[|:])"),
  cue(0, ["spending", "owed"], "bills? factures? *rechnung* bollett[ae]"),
  cue(
    0,
    ["spending", "income", "interest", "saved"],
    "pa(y|ys|id) *payments? pay(e|ez|es) paiements? mensualites? *zahl(t|en|st|ung|ungen) monatsrate pag(at[oaie]|a|hi|ament[oi]) rata",
  ),
];

const per = (units: string) =>
  `(a|per|each|every|par|chaque|pro|im|jeden|jedes|al|all|a|ogni)_(${units})(?!_(?:ago|earlier|before|prima))`;

/** Words that tell one figure of a subject from its others. */
export const TRAITS: [Trait, RegExp][] = [
  [
    "daily",
    anyOf(`${per("day|jour|tag|giorno")} (?<=/_?)(day|jour|tag) daily quotidien* taglich* tages(?=budget) giornalier*`),
  ],
  ["weekly", anyOf(`${per("week|semaine|woche|settimana")} weekly hebdo* wochentlich* settimanal*`)],
  [
    "monthly",
    anyOf(
      `${per("month|mois|monat|mese")} (?<=/_?)(mo|month|mois|monat|mese) in_(a_single|one)_month (average|typical|normal)_month monthly mensuel* monatlich* mensil*`,
    ),
  ],
  [
    "yearly",
    anyOf(
      `${per("year|an|annee|jahr|anno")} (?<=/_?)(yr|year|an|jahr|anno) yearly annu* jahrlich* over_a_year sur_(un_an|l_annee)`,
    ),
  ],
  ["today", anyOf("today aujourd_hui heute oggi")],
  ["this_week", anyOf("this_week cette_semaine dieser?_woche questa_settimana")],
  [
    "until_payday",
    anyOf(
      "(until|till|before)_([a-z]+_){0,2}pay(day|check) jusqu_a_([a-z]+_){1,2}pa[iy]e bis_zum_([a-z]+_)?(zahltag|gehalt*) fino_al*_([a-z]+_)?stipendio",
    ),
  ],
  ["this_month", anyOf("(this|of_the)_month ce_mois fin_du_mois diese[nm]_monat monatsende questo_mese fine_mese")],
  [
    "average",
    anyOf(
      "averag* avg usual* typical* normally (normal|ordinary)_month median moyen(ne)? habitu* d_habitude *schnitt* ublich* medi[ao] solito",
    ),
  ],
  [
    "lowest",
    anyOf(
      "lowest as_(little|low)_as cheapest tightest low_point minimum bottom* dips? plus_bas tiefst* tiefpunkt niedrigst* minimo piu_basso",
    ),
  ],
  [
    "now",
    anyOf(
      "now currently current(?!_account) actuel* desormais maintenant jetzt aktuell* derzeit nun ora attual* adesso new_(price|rate) nouveau_(prix|tarif) neuer?_preis nuovo_prezzo",
    ),
  ],
  [
    "before",
    anyOf(`used_to_(be|cost|pay) (old|previous|original)_(price|rate) ancien_(prix|tarif) alter?_preis vecchio_prezzo
    before_the_(price_)?(increase|rise|hike|change) avant_l[a]?_(hausse|augmentation) vor_der_*erhohung prima_dell_aumento`),
  ],
  [
    "after",
    anyOf(
      "after_the_(price_)?(increase|rise|hike|change) apres_l[a]?_(hausse|augmentation) nach_der_*erhohung dopo_l_aumento",
    ),
  ],
  [
    "single",
    anyOf(`(largest|biggest|smallest|priciest|single)_([a-z\\0]+_){0,2}(purchase|transaction|payment|charge|visit|trip|receipt)
    plus_(gros|petit)_(achat|paiement) (grost|kleinst|teuerst)er?_(einkauf|kauf|buchung|zahlung) (acquisto|pagamento)_piu`),
  ],
  [
    "each",
    anyOf(`(per|each|average(_[a-z]+)?)_(visit|run|trip|meal|transaction|purchase|order|fill_up|basket) a_(visit|pop)
    apiece (?<=\\d\\W{1,3})each(?=_{0,3}[.,;)])
    par_(achat|passage|visite|repas) panier_moyen pro_(einkauf|besuch|buchung) per_(acquisto|visita)`),
  ],
  [
    "payment",
    anyOf(`(each|every|per|next|upcoming|latest)_([a-z\\0]+_){0,2}(pay_?check|charge|payment|bill|deposit|debit|renewal|instal*)(?<!(?:until|till|before)_[a-z ]+)
    (chaque|prochaine?|par)_(paie|prelevement|paiement|facture|versement|echeance) (jede|nachste|pro)[rns]?_(abbuchung|*zahlung|rechnung)
    (ogni|prossim[oa])_(addebito|pagamento|bolletta|busta_paga|rata)`),
  ],
  [
    "essential",
    anyOf(`(?<!non_)essentials? necessities bare_(bones|minimum) basics (?<!pour_l_)essentiel(le)?s? strict_(necessaire|minimum)
    notigste[ns]? notwendig* grundbedarf essenzial[ei] indispensabil[ei] stretto_necessario`),
  ],
  [
    "without_savings",
    anyOf(`(without|excluding|not_counting|before)_([a-z]+_){0,3}savings (sans|hors)_([a-z]+_){0,3}epargne
    ohne_([a-z]+_)?(erspar*|rucklagen) senza_([a-z]+_){0,2}risparmi`),
  ],
  [
    "with_savings",
    anyOf(`(with|including|counting|add|adding)_((in|your|the)_){0,2}savings (avec|comptant|incluant)_([a-z]+_)?epargne
    (mit|inklusive)_([a-z]+_)?(erspar*|rucklagen) (con|inclusi|contando)_([a-z]+_){0,2}risparmi`),
  ],
  [
    "projected",
    anyOf(`projected (?<!the_)(projection|forecast*) on_(track|pace|course)_(to|for) head(ed|ing)_for projete* prevision*
    voraussichtlich* prognos* hochgerechnet hochrechnung proiezion*`),
  ],
  [
    "highest",
    anyOf(
      "highest as_(much|high)_as peak* most_expensive priciest plus_(haut|eleve|cher) hochst* teuerst* massimo piu_(alto|caro)",
    ),
  ],
  [
    "end",
    anyOf(
      String.raw`(by|at)_the_end ends?_(at|with|up) finish* in_\d+_days dans_\d+_jours in_\d+_tagen tra_\d+_giorni`,
    ),
  ],
  ["so_far", anyOf("so_far to_date running_total cumul* kumul* jusqu_(ici|a_present) bisher bislang finora")],
  ["pending", anyOf("pending en_attente vorgemerkt* in_sospeso")],
  ["overdue", anyOf("overdue past_due en_retard uberfallig* scadut[oaie]")],
  ["suggested", anyOf("suggest* recommend* sugger* recommand* vorschlag vorgeschlagen* empf[eo]hl* consigli*")],
  ["required", anyOf("required needed need_to_(save|put|set) faudrait requis erforderlich* musste* servirebbero")],
];

// Verbs whose "up" or "down" is no rise or fall.
export const PHRASAL = `(?:add|mak|made|fill|top|tak|took|end|free|rack|eat|ate|us|chew|pick|set|sum|ring|rang|pil|stack|soak|swallow|show|wrap|head|giv|gave|sav|clock|break|broke|pay|paid|boil|track)(?:e|e?s|e?d|[a-z]?ing)?`;
// "10 above May", where "10 above the limit" is an overrun.
const beside = (word: string) =>
  `(?<=\\d\\W{1,3})${word}(?!_(?:[a-z$\\d,.]+_){0,3}(?:budget|limit|cap|target|goal|zero))`;

export const RISE =
  anyOf(`(?<!(?:${PHRASAL})_)up ${beside("above")} rose rise[ns]? increas* grew grown jump* climb* more higher extra
  hausse augment* de_plus grimp* progress(e|ion) gestiegen stieg(en)? anstieg mehr hoher teurer erhoh* aument* in_piu salit[oaie] cresciut[oaie]`);
export const FALL =
  anyOf(`(?<!(?:${PHRASAL})_)down ${beside("below")} dipped slid slipped eased trimmed reduced fell fall(en|s)? decreas* drop* declin* shrank less lower cheaper
  baiss* diminu* de_moins recul* chut* gesunken sank(en)? ruckgang weniger niedriger gunstiger in_meno cal(o|at[oaie]) sces[oaie]`);
export const CHANGE = anyOf(
  "changes? rang(e[sd]?|ing) varie[sd] fluctuat* bounc* diff* gap delta swing vs ecart variation evolution *anderung unterschied variazione",
);

/** Words for a total, or for several things together. */
export const WHOLE =
  anyOf(`total* overall all altogether together combined sum add(s|ed)?_up everything both tout* ensemble cumul* somme
  *gesamt* zusammen* summe alle* complessiv* insieme tutt*`);

/** Words after which a mention need not be the figure's own: "excluding rent", "until May", "above average". */
export const ASIDE = anyOf(
  `until till by before after through excluding including incl counting once_you_(add|count|include) (apart|aside)_from other_than on_top_of without besides except mostly mainly largely like unlike than above below
  behind ahead_of (close|due|thanks)_to because_of led_by driven_by compared_(to|with) vs versus against
  jusqu ici avant apres hors y_compris incluant sauf surtout comme rapport qu que derriere contre bis vor nach ab ohne inkl einschlieslich auser inklusive allem als wie gegenuber
  vergleich wegen fino entro dopo senza soprattutto rispetto esclus[oaie] inclus[oaie] compres[oaie] tranne desde hasta sin`,
  "",
);

/** Kinds of account, by the purpose that their pseudonyms hold. */
export const ACCOUNT_WORDS: [string, RegExp][] = [
  ["account-main", anyOf("checking current_account comptes?_courants? girokont* conto_corrente")],
  ["account-cards", anyOf("(credit_)?cards? cartes?(_de_credit)? *karten? cart[ae](_di_credito)?")],
  [
    "account-savings",
    anyOf("savings(?!_rate) rainy_day livrets? epargne sparkont* tagesgeld* conto_(di_)?(risparmio|deposito) risparmi"),
  ],
];

/** Words for the joint owner of an account. */
export const JOINT = anyOf("joint(ly|s)? shared communs? communes? gemeinsam* gemeinschafts* comun[ei] cointestato");

/** Words that name no subject. A clause with only these and known words keeps the subject that was named before it. */
export const FILLER = new Set(
  entriesOf(`the an of on in at to for from by with and or but so it its that this these those they them there here which what you your
  yours we our my is are was were be been has have had will would did do does ll ve re came come comes went go stood stands sits reached hit
  about around roughly nearly almost just only still already also then while far out up month months year week amount figure category
  summary breakdown overview how much many where money most least highest priciest cheapest biggest bigger smaller larger quick look holds hold account accounts
  due coming ending being get got take takes took make makes made ran run runs rest very quite bit little big good high low whole entire all each same
  itself themselves meanwhile pretty rather modest hefty tidy whopping solid healthy comfortable steady manageable decent mere
  works sat shows show stand sit lands totaling totalling amounts brings brought puts sets set got gets
  cancel cancelling canceling cutting ditch ditching ish thereabouts give ballpark again though although however yet well even now some no not than as into over during throughout per see can should may might we'll let
  le la les un une de du des au aux en et ou sur pour par dans ce cet cette ces cela ca qui que il elle vous votre vos tu ton ta tes avez as ont est
  sont etait ete soit environ pres encore deja donc mois montant poste categorie voici atteint eleve combien ai je compte
  se ne pas plus tres bien aussi seulement alors mais son sa ses leur fait font passe eu etaient represente coute total
  der die das den dem ein eine einen einem im am an auf fur von vom zu zum bei mit und oder es sie ihr ihre ihren ihrem dein deine hast haben habt hat
  ist sind war waren lag lagen liegt liegen betrug betragt betragen davon dafur rund etwa noch schon also aus monat betrag kategorie viel habe ich konto
  euer eure euren eurem du wir sich das dann aber nur auch sehr ganz wurden wurde gingen ging kamen kam bereits dabei damit
  lo gli uno una di del della dei delle al alla nel nella nell dell sull su sul per con ed che hai avete ha hanno sono era stato stata tuo tua vostro vostra
  circa ancora gia mese importo categoria ecco quanto ho conto
  si ci ne non piu molto anche solo invece poi stati state sui dal dalla agli alle ammonta ammontano eur usd gbp chf euro euros dollar dollars`),
);
