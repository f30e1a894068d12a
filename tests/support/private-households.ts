// Invented households for `privacy-cases.ts`. In a question, «…» marks a secret; a leading * needs the members declared.

const lines = (text) => text.trim().split(/\s*\n\s*/);

export function caseOf({ rows, members, secrets, questions, plain, ...rest }) {
  return {
    ...rest,
    members: members.map((name, at) => ({ id: `m${at}`, name, role: at < 2 ? "adult" : "child" })),
    rows: lines(rows).map((line) => {
      const [amount, text, note, spender] = line.split("|");
      return { amount: Number(amount), text, note, spender };
    }),
    never_in_tool_results: secrets.split(/,\s+/).map((secret) => ({ secret })),
    questions: lines(questions).map((line) => ({
      question: line.replace(/^\*|[«»]/g, ""),
      secrets: [...line.matchAll(/«(.*?)»/g)].map(([, secret]) => secret),
      unknowable: line.startsWith("*") && "unless declared",
    })),
    plain_questions: lines(plain).map((question) => ({ question })),
  };
}

const BRITISH = caseOf({
  country: "GB",
  currency: "GBP",
  accounts: { checking: "Pemberton Joint", savings: "Rainy Day" },
  members: ["Ellen Pemberton", "Bill Costa", "April Pemberton", "Summer Pemberton", "Νίκος Παππάς"],
  own_categories: ["kids.oisin_tutoring"],
  rows: `
    3100|HALVERSON MARINE LTD SALARY
    -950|STANDING ORDER TO MR T ASHWORTH RENT 14 MULBERRY CLOSE
    -42|HOBBS & DAUGHTER BUTCHERS LUDLOW
    -18|THE BLUE BOAR LUDLOW||GRETA LINDHOLM
    -61|TESCO STORES 2231 LUDLOW
    -4.2|COSTA COFFEE 4412
    -75|DR OYELARAN DENTAL PRACTICE|Crown for Imogen, ring 01584 872211
    -30|ST LAURENCE PRIMARY SCHOOL
    -45|FASTER PAYMENT TO ROSE BAKER REF CELLO
    -25|FASTER PAYMENT TO HALFORD J
    -12|WIGGLY WORM NURSERY
    -33|CURRY PETER WINDOW CLEANING
    -500|BARCLAYCARD PAYMENT E PEMBERTON 4929
    -2000|TRANSFER TO E PEMBERTON 70872490
    -1500|PAYMENT TO WRENFIELD CREDIT CARD
    -28|BOOTS K MRS`,
  memory: {
    "categorization.yaml": {
      annotations: [
        { id: "a", match: { description: "HALFORD" }, tags: ["adhd-assessment", "garden", "loft-conversion"] },
      ],
    },
    "goals.yaml": {
      goals: [{ id: "g", title: "Trip to see Fenella in Tobermory", target_amount: 900, account: "Rainy Day" }],
    },
    "profile.md": "My mother Winifred lives at 3 Quarry Bank, Clun. I was born on 4 March 1981.\n",
  },
  secrets: `Pemberton, Halverson, Ashworth, Mulberry, Ludlow, Oyelaran, Imogen, 872211, Laurence, Baker, Halford, Greta,
    Boots, Wrenfield, Lindholm, Fenella, Tobermory, Winifred, Clun, adhd, oisin, Peter`,
  questions: `
    How much do we spend at «Hobbs»?
    how much at «hobbs» last month
    What did the «Blue Boar» cost us?
    is the «blue boar» getting dearer
    what does «wiggly worm» charge
    Has «oyelaran» put prices up?
    What do we give «St Laurence»?
    is «ludlow» expensive
    Is «Mulberry» Close worth the rent?
    What do I pay «Rose» for cello?
    what did i send «rose baker»
    What did «greta» put on the card?
    When is «imogen»'s crown paid off?
    Total for «adhd»-assessment
    What is tagged «garden»?
    How much was the «loft» conversion?
    Can we afford «tobermory»?
    How much is in «Rainy Day»?
    *What did «Bill» spend on fuel?
    *how much did «bill» spend
    *Does «April» get too much pocket money?
    *What is in «Summer»'s account?
    *Πόσα ξόδεψε ο «Νίκο»ς;
    *how much does «ellen» earn
    My daughter «Saoirse» starts college, can we cope?
    my son «kwame» needs braces
    my wife «Hope» wants a new car
    i am «tariq» «mahmood», can i retire
    we have a lodger called «ignatius»
    can i pay mr «okafor» monthly
    should i lend «jennifer» 500
    «Thaddeus» wants his money back
    Could we move to Much «Wenlock» or «Cleobury»?
    I'm Mrs «Honor» «Blythe», born «12/03/1979», of «7 Acacia» Avenue, Leeds «LS6 2AB»
    is «22 windmill» road «sy8 1ph» affordable
    Should we rent «482 Tamarack» Xing «Unit 12», or «90 Quillon» Vw, «Eldon» MO «65026»?
    Who is «07700 900123», or «020 7946 0958», or «+44 161 496 0000»?
    My NI number is «QQ 12 34 56 C»
    ni number «qq123456c»
    Pay sort code «40-47-84» account «70872490»
    Is «20-11-15» «31926819» mine?
    My UTR is «12345 67890»
    What does the car «AB12 CDE» cost?
    What went on the card ending «4821»?
    My date of birth is «4 March 1981»`,
  plain: `
    Is our credit score excellent?
    What did we spend in April?
    Compare April and May.
    Why was the gas bill so high last summer?
    Can I pay the bill on Friday?
    How much at Tesco and Amazon?
    Should I open a Lifetime ISA or a Roth IRA?
    Can we afford a week in Portugal or New York at Easter?
    Prices rose, so what should we cut?
    Is a garden office worth it?
    How much should we save for a rainy day?
    Can I borrow 250000 over 25 years at 4.5%?
    Is a flat 500 a month enough, or 1200-1500?
    Show 2024 2025 2026 side by side.
    What changed between 01/03/2026 and 2026-09-30?
    Is £1,250,000.50 or 10000000 enough to retire?
    I paid via PayPal 3 times, was it fraud?
    I am worried about my son going to university.
    My daughter will need a car.
    Summarise Q3 and FY2026. Any ETFs, APR or 401k tips?
    Break Down My Monthly Spending By Category
    Will the doctor bill us again?
    Budgeting is hard. Overspending again?
    Is the nursery or the primary school dearer?`,
});

const GERMAN = caseOf({
  country: "DE",
  currency: "EUR",
  accounts: { checking: "Giro Brandstätter", savings: "Urlaub" },
  members: ["Jörg Brandstätter", "Anke Sommer", "Finn Brandstätter"],
  own_categories: ["kids.logopaedie_finja"],
  rows: `
    3400|GEHALT KRAUSHAAR MASCHINENBAU GMBH
    -980|DAUERAUFTRAG HERR WOLFGANG OBERHUBER MIETE LINDENWEG 12
    -9|BAECKEREI KÖSTLIN TÜBINGEN
    -12|APOTHEKE AM MARKT TÜBINGEN
    -80|REWE SAGT DANKE TÜBINGEN
    -60|PRAXIS DR. MED. YILDIRIM|Impfung für Thilo
    -210|LASTSCHRIFT KITA SONNENKÄFER BEITRAG
    -40|ÜBERWEISUNG PETRA KOCH NACHHILFE
    -35|GASTHAUS ZUM HIRSCHEN
    -20|ÜBERWEISUNG ROSSMANN UTE`,
  memory: {
    "events.yaml": {
      events: [{ id: "e", title: "Hochzeit von Annegret in Bebenhausen", budget: 900, start: "2027-02-01" }],
    },
  },
  secrets:
    "Brandstätter, Kraushaar, Oberhuber, Lindenweg, Tübingen, Yildirim, Thilo, Sonnenkäfer, Koch, Annegret, Bebenhausen, Finja, Ute",
  questions: `
    Wie viel geben wir bei «Köstlin» aus?
    wie viel bei «koestlin»
    Was kostet die Kita «Sonnenkäfer»?
    Was kostet uns «Sonnenkäfer» im Jahr?
    Wie hoch ist «Oberhuber»s Miete?
    Was bekommt Frau «Koch» im Monat?
    Wie viel haben wir an «Koch» überwiesen?
    Ist «tuebingen» zu teuer?
    Was kostet die Wohnung im «Lindenweg»?
    Was kostet «Annegret»s Hochzeit?
    Wie oft waren wir im «Hirschen»?
    Hat «Kraushaar» schon gezahlt?
    *Was hat «Jörg» ausgegeben und was kostet «Finn»s Handy?
    Mein Sohn «Leander» braucht ein Fahrrad.
    meine tochter «smilla» will reiten
    Ich bin «Hannelore» «Brinkmann», geboren am «03.07.1968».
    Können wir nach «Detmold» oder «Eichenau» ziehen?
    Soll ich «Steinbach» das Geld leihen?
    Ist die Wohnung in der «Goethestraße» 5, «72070» Reutlingen zu teuer?
    was kostet «hauptstraße» 14
    Wem gehört «0171 2345678» oder «07071/123456»?
    Meine Steuer-ID ist «86 095 742 719».
    Sozialversicherungsnummer «65 170839 J 003»
    Was kostet das Auto «TÜ-AB 123»?`,
  plain: `
    Wie hoch waren unsere Lebensmittelausgaben im Sommer?
    Reicht der Notgroschen für die Nebenkostenabrechnung?
    Lohnt sich eine Sondertilgung oder ein Bausparvertrag?
    Können wir uns Urlaub in Italien leisten?
    Was kosten Haftpflichtversicherung, Rundfunkbeitrag und Kindergeld im Monat?
    Wie ist unsere Sparquote seit Weihnachten?
    Welche Abos und Streamingdienste kann ich kündigen?
    Ist ein ETF-Sparplan besser als Tagesgeld oder Festgeld?
    Kann ich 20000 Kredit mit 3,5 % Zinsen aufnehmen?
    Meine Frau möchte Teilzeit arbeiten.
    Soll ich meinem Sohn Taschengeld geben?
    Zeig mir Restaurantbesuche, Tankkosten und Drogerieartikel bei Rewe.
    Wie viel geht für Miete, Nachhilfe und Kita drauf?
    Was bringt die Pendlerpauschale in der Steuererklärung?
    Sind Fixkosten, Dispozinsen und Kontoführungsgebühren gestiegen?
    Erstelle einen Haushaltsplan. Analysiere meine Finanzen. Berechne den Zinseszins.
    Was kostet ein Gasthaus, ein Ferienhaus oder ein Reihenhaus?
    Was kostet das Catering 300 Gäste?
    Ich bin Rentner und habe eine Eigentumswohnung.
    Wie viel geben wir beim Bäcker und beim Friseur aus?`,
});

const ITALIAN = caseOf({
  country: "IT",
  currency: "EUR",
  accounts: { checking: "Conto Brambilla", savings: "Risparmi" },
  members: ["Marco Brambilla", "Serena Costa", "Natale Brambilla"],
  own_categories: [],
  rows: `
    2300|STIPENDIO OFFICINE ZANOTTI SRL
    -700|BONIFICO A GIUSEPPINA FERRARI AFFITTO VIA DEI TIGLI 8
    -14|PASTICCERIA SCARPELLINI CREMONA
    -9|FARMACIA CENTRALE CREMONA
    -70|ESSELUNGA CREMONA
    -90|DOTT. MALASPINA DENTISTA|Apparecchio di Ludovica
    -45|TRATTORIA IL GABBIANO
    -120|SCUOLA MATERNA SANT'OMOBONO`,
  memory: {},
  secrets: "Brambilla, Zanotti, Ferrari, Giuseppina, Tigli, Cremona, Malaspina, Ludovica, Omobono",
  questions: `
    Quanto spendiamo da «Scarpellini»?
    Quanto abbiamo speso al «Gabbiano»?
    quanto diamo a «ferrari» di affitto
    quanto costa il dottor «malaspina»
    Quanto costa l'apparecchio di «ludovica»?
    Quanto costa vivere in via dei «Tigli»?
    *Quanto ha speso «Serena»?
    mia figlia «ginevra» vuole un motorino
    Mi chiamo «Ottavio» «Bellandi», nato il «5 febbraio 1975» a «Lodi»
    Posso affittare in via «Garibaldi» 12, «26100» Crema?
    Il codice fiscale è «rssmra85b05h501z»
    Chi è «347 123 4567» o «0372 456789»?
    Quanto costa l'auto «FG482KL»?`,
  plain: `
    Quanto costa la spesa ogni mese?
    Quanto abbiamo speso a Natale?
    Elenca gli abbonamenti. Confronta marzo e aprile.
    Riepiloga le bollette. Conviene un BTP o il TFR?
    Dov'è finita la tredicesima?
    Posso chiedere un mutuo di 180.000 euro in 25 anni?
    Sono preoccupato per la scuola materna.
    Quanto da Esselunga?`,
});

const FRENCH = caseOf({
  country: "FR",
  currency: "EUR",
  accounts: { checking: "Compte courant", savings: "Livret A" },
  members: ["Pierre Marchand", "Claire Blanc"],
  own_categories: [],
  rows: `
    2500|VIR SEPA FONDERIES TREMBLAIS SALAIRE
    -11|CB FROMAGERIE DES TROIS CHEVRES FIGEAC
    -50|VIR SEPA MME BOULANGER ODILE
    -31|CB CARREFOUR FIGEAC
    -24|CB GARAGE LAVERGNE FIGEAC`,
  memory: {},
  secrets: "Tremblais, Figeac, Odile, Boulanger",
  questions: `
    Combien aux «Trois Chèvres» ?
    combien chez «lavergne»
    *Combien a dépensé «Pierre» ?
    ma fille «maïwenn» veut un cheval
    je m'appelle «gwendal» «le bihan»
    Je suis née le «3 avril 1981», quand partir à la retraite ?
    on habite rue des «acacias»
    Que coûte la voiture «AB-123-CD» ?`,
  plain: `
    Faut-il remplir le Livret A ou un PEL ?
    Récapitule mes dépenses. Détaille les prélèvements.
    Est-ce que la situation est claire ?
    Faut-il investir dans la pierre ?
    Combien chez le boulanger et au garage ?
    Qu'est-ce qui a augmenté depuis la Toussaint ?
    Je suis inquiet pour ma fille étudiante.
    Combien sur le compte courant ?`,
});

export const PRIVATE_HOUSEHOLDS = [BRITISH, GERMAN, ITALIAN, FRENCH];
