/** Whether a text is a payment card's number with its middle hidden. */
export function isCardNumber(text: string): boolean {
  return /^(?=.{15,16}$)[2-6]\d{3,5}[*x•]{5,}\d{4,5}$/i.test(text.replace(/[ -]/g, ""));
}
