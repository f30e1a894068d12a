import { COACH } from "../../support/home.ts";
import { duration, times } from "./table.ts";
import { medianOf, repeat, timeProgram } from "./timing.ts";

/** `coach --help` beside a Node that does nothing, taking turns. */
export async function measureStartUp() {
  const timeNode = (...args) => timeProgram(process.execPath, args, { env: { PATH: process.env.PATH } }).ms;
  const runs = await repeat(21, () => ({ bare: timeNode("-e", "0"), help: timeNode(COACH, "--help") }));
  const [bare, help] = [medianOf(runs, "bare"), medianOf(runs, "help")];
  const measured = `${duration(help)} against ${duration(bare)}: ${times(help / bare)}`;
  return [{ work: "`coach --help`", target: "within 3× of `node -e 0`", measured, met: help <= 3 * bare }];
}
