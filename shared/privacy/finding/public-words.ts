import { memoize } from "../../base/collections/memoize.ts";
import type { Span } from "../../base/reading/wording.ts";
import { isGivenName } from "../../base/text/given-names.ts";
import { entriesOf, phraseKey, phrasesAt, phraseTable, splitWords } from "../../base/text/phrases.ts";
import { wordsOf } from "../../base/text/words.ts";
import { dictionary, type Spelling } from "../../view/merchants/brands/dictionary.ts";
import { TOWNS } from "../../view/merchants/places.ts";
import { ORGANISATIONS } from "./form-words.ts";

export const LANGUAGES = ["en", "fr", "de", "it"] as const;
export type Language = (typeof LANGUAGES)[number];

// Names that everybody uses, and that dictionaries and lists of shops leave out.
const MONEY_NAMES = phraseTable(`
  roth roth_ira ira hsa fsa medicare medicaid obamacare cobra fafsa fico pell_grant social_security treasury treasuries
  fannie_mae freddie_mac sallie_mae nasdaq dow_jones wall_street vanguard fidelity schwab blackrock ishares
  isa isas lifetime_isa junior_isa sipp premium_bonds universal_credit hmrc paye ftse ofgem
  livret livret_a livret_jeune ldds lep pel cel pea perp perco pinel malraux denormandie scellier duflot madelin girardin
  lmnp scpi urssaf caf cpam smic pajemploi cesu navigo macron hamon chatel lemoine carrez secu agirc arrco
  riester rurup ruerup bafog schufa elster dax dispo giro girocard kita hartz minijob soli deutschlandticket abo abos
  tfr isee imu tari irpef inps btp bot pir naspi cud superbonus ecobonus bancomat postepay pagopa telepass spid
  etf etfs msci bitcoin ethereum crypto euribor sepa iban bic swift bacs ach pos atm visa mastercard maestro amex
  zelle venmo cash_app paypal lydia wero twint bizum klarna revolut monzo apple_pay google_pay
  iphone ipad macbook android playstation xbox wifi internet online email app apps excel covid brexit claude chatgpt ok okay
  europe europa asia asie asien africa afrique afrika america amerique amerika england angleterre inghilterra scotland
  wales britain holland usa alps alpes alpen alpi caribbean american americans british european swiss canadian
  australian mexican indian asian
  alabama alaska arizona arkansas california colorado connecticut delaware florida hawaii idaho illinois indiana iowa
  kansas kentucky louisiana maine maryland massachusetts michigan minnesota mississippi missouri montana nebraska nevada
  new_hampshire new_jersey new_mexico north_carolina south_carolina north_dakota south_dakota ohio oklahoma oregon
  pennsylvania rhode_island tennessee texas utah vermont west_virginia wisconsin wyoming
  toyota honda nissan mazda subaru hyundai kia volkswagen audi skoda volvo opel vauxhall dacia fiat chevrolet lexus
  hollywood disneyland legoland futuroscope gardaland europapark phantasialand oktoberfest
  azubi azubis maprimerenov iva buoni_fruttiferi buoni_fruttiferi_postali buono_fruttifero
  hmm pls plz thx btw dont doesnt didnt isnt whats hows ive networth`);

const FEASTS = `christmas xmas easter thanksgiving halloween hanukkah passover ramadan eid diwali valentine valentines
  noel reveillon paques toussaint pentecote weihnachten ostern pfingsten silvester advent nikolaus karneval fasching
  heiligabend fronleichnam himmelfahrt karfreitag allerheiligen valentinstag
  natale pasqua pasquetta ferragosto capodanno befana epifania ognissanti sept eve`;

// Days whose words, taken one by one, may be a saint's school or somebody's name.
const FEAST_PHRASES = phraseTable(`
  bank_holiday bank_holidays public_holiday public_holidays school_holidays summer_holidays half_term boxing_day new_year
  new_years good_friday black_friday cyber_monday prime_day mothers_day fathers_day labor_day memorial_day independence_day
  veterans_day presidents_day martin_luther_king guy_fawkes bonfire_night burns_night spring_break st_patricks_day
  saint_patricks_day st_georges_day st_andrews_day st_davids_day st_valentines_day
  la_saint_valentin la_st_valentin la_saint_sylvestre la_saint_nicolas la_saint_jean la_saint_patrick nouvel_an mardi_gras
  fete_des_meres fete_des_peres sankt_martin heilige_drei_konige
  san_valentino san_silvestro santo_stefano festa_della_mamma festa_del_papa`);

function calendarNames(part: Intl.DateTimeFormatOptions): string[] {
  const days = Array.from({ length: 12 }, (_, month) => Date.UTC(2024, month, 1 + month));
  const formats = LANGUAGES.map((language) => new Intl.DateTimeFormat(language, { ...part, timeZone: "UTC" }));
  return formats.flatMap((format) => days.flatMap((day) => wordsOf(format.format(day))));
}

const months = memoize<void, string[]>(() => [
  ...calendarNames({ month: "long" }),
  ...calendarNames({ month: "short" }),
]);

/** Whether a text is a month's name and no more. */
export const isMonth = (text: string) => months().includes(wordsOf(text).join(" "));

/** Months, days of the week and feasts, folded. */
export const calendarWords = memoize<void, Set<string>>(() => {
  const names = [...months(), ...calendarNames({ weekday: "long" })];
  return new Set([
    ...entriesOf(FEASTS),
    ...names,
    ...names.filter((name) => name.endsWith("day")).map((day) => `${day}s`),
  ]);
});

const countriesAndLanguages = memoize<void, Map<string, string>>(() => {
  const letters = [..."abcdefghijklmnopqrstuvwxyz"];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  const names = LANGUAGES.flatMap((language) =>
    (["region", "language"] as const).flatMap((type) => {
      const display = new Intl.DisplayNames(language, { type, fallback: "none" });
      return codes.flatMap((code) => display.of(type === "region" ? code.toUpperCase() : code) ?? []);
    }),
  );
  return new Map(names.map((name) => [phraseKey(name), name]));
});

// The brands from the map's data that cannot be a person's name: those of several words, none a given name.
const chainsOfSeveralWords = memoize<void, Map<string, unknown>>(() => {
  const isChain = (key: string, { name, claim }: Spelling) => {
    const words = wordsOf(name);
    return claim !== "alone" && words.length > 1 && words.join("") === key && !words.some(isGivenName);
  };
  return new Map([...dictionary("map")].filter(([key, spellings]) => spellings.some((one) => isChain(key, one))));
});

/** A name that tells nothing about a household. A brand or a city may also be somebody's name, or home. */
export interface PublicName extends Span {
  type: "term" | "brand" | "city" | "feast";
  wordCount: number;
}

/** The financial products, feasts, countries, brands and large cities that a text names. */
export function findPublicNames(text: string): PublicName[] {
  const words = splitWords(text);
  const tables: [PublicName["type"], ReadonlyMap<string, unknown>][] = [
    ["term", MONEY_NAMES],
    ["term", countriesAndLanguages()],
    ["brand", dictionary("own")],
    ["brand", chainsOfSeveralWords()],
    ["feast", FEAST_PHRASES],
    ["brand", ORGANISATIONS],
    ["city", TOWNS],
  ];
  return words.flatMap(({ start, folded, end }, at) => {
    const found = tables.flatMap(([type, table]) =>
      phrasesAt(table, words, at).map(({ to }) => ({
        type,
        start,
        end: words[to - 1]?.end ?? end,
        wordCount: to - at,
      })),
    );
    const owner = /['’]s$/.test(text.slice(start, end)) ? folded.slice(0, -1) : "";
    const possessives = tables.filter(([, table]) => table.has(owner));
    return [...found, ...possessives.map(([type]) => ({ type, start, end, wordCount: 1 }))];
  });
}
