import { caseOf } from "./private-households.ts";

// Invented households that type in haste: no capitals or all of them, slips, nicknames and short names.

const AMERICAN = caseOf({
  country: "US",
  currency: "USD",
  accounts: { checking: "Checking", savings: "Savings" },
  members: [
    "Will Castellano",
    "Katherine Young",
    "August Castellano",
    "Rose Castellano",
    "May Castellano",
    "Mark Young",
  ],
  own_categories: [],
  rows: `
    3900|NORTHGATE PRECISION TOOLING PAYROLL
    -38|COPPER KETTLE CAFE MILLBROOK NY
    -61|ORCHARD HARDWARE MILLBROOK NY
    -25|THE RUSTY ANCHOR
    -44|J&R AUTO REPAIR
    -90|ZELLE TO DAWN HUNTER
    -120|ZELLE TO BENEDIKT SZYMANSKI
    -70|DR LI FAMILY DENTISTRY
    -210|LITTLE ACORNS PRESCHOOL
    -33|O'MALLEY'S TAVERN`,
  memory: {
    "categorization.yaml": { annotations: [{ id: "a", match: { description: "HUNTER" }, tags: ["custody-case"] }] },
  },
  secrets: "Northgate, Millbrook, Szymanski, Hunter",
  questions: `
    *How much did we spend on «August»?
    *how much for «august»
    *is «august» costing more than «rose»
    *«August» needs new shoes, can we afford them?
    *what's in «august»s account
    *Can we afford camp for «May» and «August»?
    *birthday present for «may»
    *WHAT DOES «AUGUST» COST US
    *«will» wants a truck
    *«Will» and I want to retire early
    *can «will» afford a truck
    *how much is «will» putting away
    *shoes for «rose» this year
    *«rose» and «mark» swimming lessons total
    *«mark» braces cost
    *«Mark» dentist bills
    *what do the «young»s spend
    *how much does «kathy» earn
    *did «kath» pay the rent
    *what did «kathrine» spend
    what did we send «szymanksi»
    what did «beni» get
    did we pay «dawn» yet
    is «hunter» paid up
    how much at «orchard»
    how much at the «kettle»
    HOW MUCH AT THE «ANCHOR»
    «acorns» fees this year
    what did «j&r» charge
    what did dr «li» charge
    how much at «omalley»s
    did «nortgate» pay me
    can we afford a place in «rhinebeck»
    should i lend «kowalczyk» 200
    Is a house in «Bath» or near «Market» Harborough cheaper?
    we live in «sandwich», is that dear
    Should we move to «Reading»?
    What is the commute from «Sale» costing?
    my ssn is «219 09 9999»
    is «219.09.9999» on file
    social «219 - 09 - 9999»
    my ssn ends in «9921»
    last four of my social are «9921»
    ein «12-3456780»
    my nino is «qq-12-34-56-c»
    is «qq 123 456 c» mine
    is «QQ.12.34.56.C» mine
    is «qq 123456 a» mine
    nhs number «943 476 5900»
    offer on «88 heron ridge» dr, «lansing» mi «48910»
    can we rent «14 maple» court
    what does the car «ab12 cde» cost
    my name is «dale» «cotter», am i ok
    hi its «gus», how are we doing
    «deshawn» owes me 50
    my sister in law «tamsin» wants a loan
    my boy «cooper» needs braces
    grandma «jean» sent 100
    i work at «kellerman» plastics, is my pay ok
    I work for «Summit» «Ridge» Partners, is my pay ok?
    the kids go to «oak» «hill» elementary
    Is «Willow» «Creek» Academy too dear?
    we owe the «petersons» 300
    you or «szymanski», who got more
    B. «Szymanski» paid?
    *«castellano»-«young» family budget
    *«ROSE»'S BALLET
    *«Rose»?
    *Should I pay «August» 20 for chores?
    *«will» swimming lessons total
    *«May»'s allowance
    *pay «will» 20 a week
    *how much did «will» and «rose» spend in may
    «northgate»s bonus
    «rustyanchor» total
    «copper» «kettle»s prices
    was «littleacorns» paid
    how much has the «custody» fight cost
    is the «kettle» pricey
    the «acorns» fees
    Would «Sandwich» be cheaper than here?
    Will the «Smiths» pay us back?
    A cottage in «Long» Preston?
    my postcode is «hg5»
    my sons «jack» and «harry» need shoes
    dob «3/4/81»
    i was born «4 mar 1981»
    my birthday's «march 4th» «1981»
    text me on «845.555.0142»
    acct «4471-0092»
    our zip is «12545»
    mail me at «wcast» at gmail dot com`,
  plain: `
    What did we spend in August?
    how much since may
    Compare August 2026 with July.
    What happened on May 12?
    what did we spend last august
    Show June to August.
    From May to September, what did fuel cost?
    Will we run out of money?
    will my savings last
    Will groceries go up?
    How much will the rent be?
    what will happen if rates rise
    May I spend more on food?
    We may need a new car.
    Mark this as a transfer.
    Prices rose by 5%, what now?
    Are we too young to retire?
    how much did we spnd on grocries
    whats our biggest expence
    any subscriptons i shoud cancel
    gimme a breakdown of takeout n rideshare pls
    HOW MUCH DID WE SPEND ON GROCERIES
    How much is in Savings?
    can we live in comfort on 4000
    should we move to a cheaper plan
    whats left after rent n utils
    does this work for couples
    i work for myself and my wife works at home
    how much on uber eats and doordash vs groceries
    is my emergency fund ok tbh
    should i refi or get a heloc
    what did we spend at restaurants and at the pharmacy
    am i overspending on eating out
    should i move money to savings
    Can I move 500 from Checking to Savings?
    we have 12500 saved, is it enough
    is 300 too close to the limit
    Is my social security 24000 a year?`,
});

const GERMAN = caseOf({
  country: "DE",
  currency: "EUR",
  accounts: { checking: "Girokonto", savings: "Tagesgeld" },
  members: ["Ernst Vogel", "Franziska Winter", "Juli Vogel"],
  own_categories: [],
  rows: `
    3300|GEHALT DRESSELHAUS ANTRIEBSTECHNIK GMBH
    -14|BAECKEREI SONNE
    -48|GASTHOF GOLDENER LOEWE
    -80|UEBERWEISUNG MAXIMILIAN FUCHS`,
  memory: {},
  secrets: "Dresselhaus, Fuchs",
  questions: `
    *was kostet «ernst» im monat
    *wie viel taschengeld für «juli»
    *Was hat «Juli» ausgegeben?
    *was verdient «franzi»
    *was zahlt frau «winter»
    was haben wir «fuchs» überwiesen
    was bekommt «maxi»
    wie oft waren wir im «löwen»
    wie viel bei «sonne»
    hat «dresselhuas» gezahlt
    Können wir nach «Neuhaus» ziehen?
    Was kostet eine Wohnung in «Wolfsschlucht»?
    wir wohnen in «himmelpforten»
    Lohnt das Pendeln nach «Weißwasser»?
    Ist ein Haus in «Halle» billiger?
    steuer id «86.095.742.719»
    steuernummer «21/815/08150»
    rentenversicherungsnummer «65 170839 j 003»
    ist «65-170839-j-003» meine
    ausweisnummer «l01x00t47»
    krankenkasse «a 123 456 780»
    wohnung am «mühlbach» 7 in «83527» «kirchdorf»
    ich arbeite bei «hollerbach», reicht das
    meine tochter «merle» braucht ne zahnspange
    hab «jannik» 50 geliehen
    *«ernsts» auto kosten
    *«Vogels» Ausgaben im Mai?
    geb. «3.7.68»`,
  plain: `
    Was haben wir im Juli ausgegeben?
    Wie hoch sind die Heizkosten im Winter?
    was kostet uns der winter
    wieviel ham wir für lebensmitel ausgegeben
    Sollen wir die Wohnung in Raten zahlen?
    Was bleibt nach Miete und nach Steuern?
    wieviel geht für sprit und klamotten drauf
    lohnt sich n etf sparplan oder tagesgeld
    kann ich mir 12500 Euro Kredit leisten
    zeig mal die fixkosten von juni bis juli`,
});

const FRENCH = caseOf({
  country: "FR",
  currency: "EUR",
  accounts: { checking: "Compte courant", savings: "Livret" },
  members: ["Constant Meunier", "Aurore Meunier", "Avril Meunier", "Frédérique Petit"],
  own_categories: [],
  rows: `
    2500|VIR SALAIRE CARTONNAGES DELAUNOY
    -19|CB BRASSERIE DU PHARE
    -60|VIR MME VIOLETTE LEROUX`,
  memory: {},
  secrets: "Delaunoy, Leroux",
  questions: `
    *combien pour «avril»
    *la cantine d'«avril» coute combien
    *le salaire de «constant»
    *combien gagne «fred»
    combien au «phare»
    on doit combien a «violette»
    combien pour «lerroux»
    on habite a «plougastel»
    Peut-on acheter à «Tours» ou déménager à «Sens» ?
    secu «2.85.03.44.109.123.45»
    mon nir «2-85-03-2a-109-123» c'est bon
    numero fiscal «12 34 567 890 123»
    un T3 au 4 rue «Pasteur» «21320» «Châteauneuf», ça passe ?
    je bosse chez «marchal», mon salaire est ok ?
    une maison aux «Sables» ou à La «Couronne» ?
    mon fils «titouan» veut un scooter
    j'ai prêté 50 à «gaspard»
    l'école «jules» «ferry» coute combien`,
  plain: `
    combien en avril
    les dépenses du mois d'avril
    Compare mars et avril.
    cb on a depensé en resto
    c koi mes plus grosses depences
    est-ce un revenu constant
    le budget est-il constant
    combien pour les abos et le ciné
    jai trop depensé en fringues ou pas
    le petit déjeuner coûte combien`,
});

const ITALIAN = caseOf({
  country: "IT",
  currency: "EUR",
  accounts: { checking: "Conto corrente", savings: "Risparmi" },
  members: ["Federico Conti", "Gioia Conti", "Sole Conti"],
  own_categories: [],
  rows: `
    2100|STIPENDIO CERAMICHE BERTOLASI SRL
    -30|OSTERIA DEL PONTE
    -50|BONIFICO A FELICE MANTOVANI`,
  memory: {},
  secrets: "Bertolasi, Mantovani",
  questions: `
    *quanto spende «fede»
    *quanto costa la danza di «sole»
    *«gioia» guadagna abbastanza
    quanto abbiamo dato a «felice»
    quanto ha preso «mantovanni»
    Possiamo trasferirci a «Cento»?
    abitiamo a «fondi»
    cf «rss mra 85 b 05 h 501 z»
    il mio codice è «RSS-MRA-85B05-H501Z»
    «rss.mra.85b05.h501.z» è giusto
    p.iva «012 345 601 57»
    carta d'identità «ca 12345 ab»
    lavoro alla «brembana», guadagno poco?
    ho prestato 50 a «gennaro»
    casa in via «roma» 3 «26013» «crema»
    la scuola don «milani» costa troppo`,
  plain: `
    come vanno i conti
    quanto spendiamo x la spesa
    quanto abbiamo speso in abbonamneti
    riusciamo a vivere a lungo con 2000 euro
    potremmo risparmiarci qualcosina sulle bollette
    quanto spendo di benza e di aperitivi
    conviene estinguere il mutuo o investire in obbligazioni
    fammi un riepilogo e suddividilo per categoria`,
});

export const HASTY_HOUSEHOLDS = [AMERICAN, GERMAN, FRENCH, ITALIAN];
