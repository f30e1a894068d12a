import { caseOf } from "./private-households.ts";

// Invented households whose names look like ordinary words, and whose bank texts are full of such words.

const BRITISH = caseOf({
  country: "GB",
  currency: "GBP",
  accounts: { checking: "Current", savings: "Savings" },
  members: ["Nadia Thorne", "Colin Thorne"],
  own_categories: [],
  rows: `
    2900|ASKWITH FOUNDRY LTD SALARY
    -31|LARKMEAD POTTERY
    -16|FINCHFIELD FRAMING
    -22|BRAMBLE KENNELS
    -19|KESTREL CYCLES OSWESTRY
    -14|OSWESTRY TYRES LTD
    -400|FASTER PAYMENT TO J MARWOOD WEDDING DEPOSIT|Birthday present, Summer camp
    -55|FASTER PAYMENT TO K ODUYA PIANO LESSONS
    -90|HOLIDAY COTTAGES PENRHOS
    -60|DIRECT DEBIT SHROPSHIRE COUNCIL TAX`,
  memory: {},
  secrets: "Askwith, Marwood, Oduya, Oswestry",
  questions: `
    «Larkmead», how much?
    «Larkmead»
    «Finchfield», how much?
    «Finchfield»
    «Bramble», how much?
    «Kestrel»?
    «kestrel»
    «Kestrel» last month?
    «Bramble» is getting dear, no?
    what did «mARWOOD» get
    is the «larkmead»-bill paid
    my wife «hope» wants a car
    can my son «mark» afford a flat
    my daughter «grace» is starting school
    my husband «will» lost his job
    our dog «Biscuit» needs the vet
    what does our cat «pickle» cost
    Our rabbit «Pepper» is ill
    we have a puppy called «waffle»
    Could we move to «Battle»?`,
  plain: `
    What did the August Bank Holiday cost?
    How much did we spend over Black Friday and Boxing Day?
    Budget for Mother's Day, Father's Day and St Patrick's Day?
    Is Hollywood Bowl dearer than Legoland or Alton Towers?
    Is Center Parcs worth it at Half Term?
    Should I claim Child Benefit or Marriage Allowance?
    Is my Council Tax too high?
    Wedding costs: how much should we save?
    Piano lessons or swimming?
    How do I use Help to Buy or a Stocks and Shares ISA?
    Will my wife hope for more?
    My son will need a laptop.
    Does our dog food cost more than our cat litter?
    My husband pays the rent and my wife works part time.
    What is the Bank of England base rate doing to my mortgage?
    Should we move to Monzo or a Fixed Rate?
    Should I move to Interest Only?
    My partner earns more, and my mum needs care.
    Can my son pay rent, or my daughter claim a grant?
    Our dog insurance costs a lot. Our cat really needs a vet.
    Is the Winter Fuel Payment or Pension Credit taxable?
    What did I spend in Boots and in Next?`,
});

const GERMAN = caseOf({
  country: "DE",
  currency: "EUR",
  accounts: { checking: "Girokonto", savings: "Tagesgeld" },
  members: ["Ute Hallwachs", "Bernd Hallwachs"],
  own_categories: [],
  rows: `
    3300|GEHALT NIEDERHOFF LOGISTIK GMBH
    -900|DAUERAUFTRAG IRMGARD TEWES MIETE AMSELSTIEG 3
    -95|DAUERAUFTRAG JOST PRIEBE GARAGE FINKENWEG 8
    -70|PRAXIS DR. MED. STEINKUHL
    -120|UEBERWEISUNG Olga Petrenko Reinigung Haushaltshilfe
    -45|UEBERWEISUNG FRAU SILKE RADTKE KLAVIERUNTERRICHT
    -80|UEBERWEISUNG HEIKO LUTZ GARTENPFLEGE BETREUUNG
    -12|CAFE AUSZEIT`,
  memory: {
    "goals.yaml": {
      goals: [
        { id: "g", title: "Fahrrad für Lasse", target_amount: 900, account: "Tagesgeld" },
        { id: "h", title: "Zahnspange für Merle", target_amount: 900, account: "Tagesgeld" },
      ],
    },
  },
  secrets: "Niederhoff, Tewes, Steinkuhl, Petrenko, Radtke, Lasse, Merle",
  questions: `
    Rechnug vonn «STeinkuhl» bezahlt?
    was will «steinkuhl» schon wieder
    «Steinkuhl»?
    Wie viel lassen wir bei «Auszeit»?
    ist die «finkenweg»-garage zu teuer
    ist die «amselstieg»-miete zu hoch
    Reicht es für «Lasse»s Fahrrad?
    Was kostet «Merle»s Zahnspange?
    reicht es für «lasse»s fahrrad
    Was kostet eine Wohnung in «Radebeul»?
    Sollen wir nach «Wolfenbüttel» ziehen?
    Wir kommen aus «Buchholz» und arbeiten in «Holzwickede».
    Ist ein Haus in «Bad Salzuflen» oder bei «Grünstadt» drin?
    wir wohnen in «schönebeck»
    Was kostet die Miete in «Neumarkt»?
    Unser Hund «Keks» muss zum Tierarzt.
    Was kostet unsere Katze «Socke»?`,
  plain: `
    Sind Reinigung und Betreuung absetzbar?
    Kann ich Klavierunterricht, Gartenpflege und Haushaltshilfe absetzen?
    Lohnt sich ein Jobticket für Pendler?
    Was bleibt für Rentner, Studenten und Azubis?
    Gibt es Zuschüsse für Alleinerziehende oder Geringverdiener?
    Soll ich in Aktien, in Festgeld oder in Immobilienfonds investieren?
    Wie viel bleibt nach Steuern und nach Fixkosten?
    Kann ich mit 63 in Rente oder in Altersteilzeit gehen?
    Was bekomme ich in Elternzeit aus Mieteinnahmen?
    Was geben wir zu Muttertag, Heiligabend und Fronleichnam aus?
    Lohnt sich die Bahncard oder ein Leasing für Selbstständige?
    Wie hoch sind Grundsteuer, Hausgeld und Müllgebühren?
    Ist ein Balkonkraftwerk oder eine Wärmepumpe rentabel?
    Was kostet das Oktoberfest für Besucher?
    Lasse ich das Geld besser auf dem Konto?
    Braucht unser Hund Futter oder eine Versicherung?
    Wie viel Puffer brauchen Freiberufler bei Krankheit?
    Was ändert sich in Steuerklasse 3 nach Abzug der Werbungskosten?
    Was zahlen Mieter, Sparer und Anleger an Gebühren?
    Wie viel fließt in Freizeit, in Hobbys und in Rücklagen?
    Was zahlen wir bei Discountern und bei Onlinehändlern?
    Soll ich in Edelmetalle, in Staatsanleihen oder in Kryptowährungen gehen?
    Was bleibt nach Inflation aus Dividenden und aus Kapitalerträgen?
    Sortiere nach Kategorien, nach Händlern und nach Wochentagen.
    Was passiert bei Jobverlust, bei Kurzarbeit oder bei Zahlungsverzug?
    wie viel geht in supermärkten und in restaurants weg
    Lohnt sich Carsharing für Wenigfahrer und Familien?
    Was gilt für Beamte, Minijobber und Erben?
    Wie viel steckt in Kleinkram und in Spontankäufen?`,
});

const FRENCH = caseOf({
  country: "FR",
  currency: "EUR",
  accounts: { checking: "Compte courant", savings: "Livret" },
  members: ["Odile Vasseur", "Rémi Vasseur"],
  own_categories: [],
  rows: `
    2500|VIR SALAIRE FONDERIE GAUDRIOT
    -85|PRLV SEPA ECOLE SAINT ROCH CANTINE
    -9|CB BOULANGERIE TOURNESOL
    -60|VIR MME LUCETTE BRISSAUD MENAGE REPASSAGE`,
  memory: {},
  secrets: "Gaudriot, Brissaud, Roch",
  questions: `
    «Tournesol», combien ?
    Combien pour Saint-«Roch» ?
    Peut-on vivre à Saint-«Valentin» ?
    mon fils «pierre» veut un vélo
    Notre chat «Caramel» coûte combien ?
    notre chien «biscotte» est malade`,
  plain: `
    Quel budget pour la Saint-Valentin et la Saint-Sylvestre ?
    Combien pour la Fête des Mères et le Nouvel An ?
    Que coûte le pont de l'Ascension ou Mardi Gras ?
    Le ménage et le repassage sont-ils déductibles ?
    Ai-je droit à MaPrimeRénov ou à la Prime d'activité ?
    Faut-il un Plan Épargne Logement ou une Assurance Vie ?
    Disneyland ou le Futuroscope, c'est cher ?
    Ma fille veut un scooter, mon fils aime le foot.
    Combien verse France Travail ou l'Assurance Maladie ?
    Mon fils majeur est étudiant, quelle pension verser ?
    Notre chien âgé coûte cher, faut-il une mutuelle ?
    Combien pour la Rentrée et le Réveillon ?
    Mon mari gagne plus, comment partager ?`,
});

const ITALIAN = caseOf({
  country: "IT",
  currency: "EUR",
  accounts: { checking: "Conto corrente", savings: "Risparmi" },
  members: ["Ilaria Bonetti", "Silvestro Bonetti"],
  own_categories: [],
  rows: `
    2100|STIPENDIO TESSITURA MALVEZZI SRL
    -30|PIZZERIA GIRASOLE
    -50|BONIFICO A CARLA FUMAGALLI RIPETIZIONI`,
  memory: {},
  secrets: "Malvezzi, Fumagalli",
  questions: `
    «Girasole», quanto?
    *Quanto spende «Silvestro» a San «Silvestro»?
    mia figlia «gioia» vuole un motorino
    Il nostro cane «Biscotto» sta male`,
  plain: `
    Quanto spendiamo a San Valentino e a Santo Stefano?
    Quanto costa la Festa della Mamma o l'Epifania?
    Le ripetizioni sono detraibili nel Modello 730?
    Conviene l'Assegno Unico o il Bonus Nido?
    Meglio un Conto Deposito o i Buoni Fruttiferi Postali?
    Quanto devo all'Agenzia delle Entrate con la Partita IVA?
    Gardaland costa troppo?
    Mia moglie lavora e mio figlio studia, quanto risparmiamo?
    Posso rateizzare il Canone Rai?
    Analizza le bollette. Conviene surrogare il mutuo?`,
});

export const WORDY_HOUSEHOLDS = [BRITISH, GERMAN, FRENCH, ITALIAN];
