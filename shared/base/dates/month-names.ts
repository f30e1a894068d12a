import { fold } from "../text/words.ts";

// EN FR IT DE ES NL PT SV NO DA FI PL CS, folded. Finnish, Polish and Czech dates inflect the month.
const NAMES = [
  "january janvier gennaio januar janner enero januari janeiro tammikuuta stycznia styczen ledna leden",
  "february fevrier febbraio februar febrero februari fevereiro helmikuuta lutego luty unora",
  "march mars marzo marz maerz mrz maart mrt marco marts maaliskuuta marca marzec brezna brezen",
  "april avril aprile abril huhtikuuta kwietnia kwiecien dubna duben",
  "may mai maggio mayo mei maio maja toukokuuta kvetna kveten",
  "june juin giugno juni junio junho kesakuuta czerwca czerwiec cervna cerven cvn",
  "july juillet luglio juli julio julho heinakuuta lipca lipiec cervence cervenec cvc",
  "august aout agosto augustus augusti elokuuta sierpnia sierpien srpna srpen",
  "september septembre settembre septiembre setiembre setembro syyskuuta wrzesnia wrzesien zari",
  "october octobre ottobre oktober octubre outubro lokakuuta pazdziernika rijna rijen",
  "november novembre noviembre novembro marraskuuta listopada listopadu",
  "december decembre dicembre dezember diciembre dezembro desember joulukuuta grudnia grudzien prosince prosinec",
].map((names) => names.split(" "));

let months: Map<string, number> | undefined;

/** The month, from 1, that a name or its abbreviation stands for. */
export function monthNamed(word: string): number | null {
  months ??= indexNames();
  return months.get(fold(word)) || null;
}

function indexNames(): Map<string, number> {
  const index = new Map<string, number>();
  for (const [position, names] of NAMES.entries()) {
    for (const name of names) {
      for (let length = 3; length <= name.length; length++) {
        const start = name.slice(0, length);
        // "jui" could be June or July, so it stands for neither.
        index.set(start, (index.get(start) ?? position + 1) === position + 1 ? position + 1 : 0);
      }
    }
  }
  return index.set("mar", 3).set("cerven", 6);
}
