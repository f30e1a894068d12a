import { meaningful } from "../structured/description.ts";
import { elementAt, textAt, type XmlElement } from "../xml/elements.ts";

/** The code of an entry's or a payment's operation: ISO 20022's, such as `PMNT/CCRD/CWDL`, else the bank's own. */
export function bankTypeOf(element: XmlElement): string | undefined {
  const domain = elementAt(element, "BkTxCd", "Domn");
  const levels = [textAt(domain, "Cd"), textAt(domain, "Fmly", "Cd"), textAt(domain, "Fmly", "SubFmlyCd")];
  // In Germany's `NTRF+116+7002+000`, the parts after the business code are the bank's bookkeeping.
  const own = textAt(element, "BkTxCd", "Prtry", "Cd")?.split("+", 2).join("+");
  return meaningful(levels.filter(Boolean).join("/")) ?? meaningful(own);
}
