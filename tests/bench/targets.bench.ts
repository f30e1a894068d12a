// The product beside hledger, Actual Budget and the floors. docs/performance.md gives the method.
// `PARTS=tools,heap npm run bench -- targets` runs some parts, and `ROWS=10000` moves every part to one size.
import { cpus } from "node:os";
import { measureCorrection } from "./targets/correction.ts";
import { measureHeap } from "./targets/heap.ts";
import { removeHomes } from "./targets/homes.ts";
import { measureImport } from "./targets/importing.ts";
import { measureScale } from "./targets/scale.ts";
import { measureStartUp } from "./targets/start-up.ts";
import { printTable } from "./targets/table.ts";
import { measureTools } from "./targets/tools.ts";

const PARTS = {
  import: measureImport,
  tools: measureTools,
  correction: measureCorrection,
  scale: measureScale,
  heap: measureHeap,
  help: measureStartUp,
};

const wanted = process.env.PARTS?.split(",") ?? Object.keys(PARTS);
const unknown = wanted.find((name) => !(name in PARTS));
if (unknown) throw new Error(`There is no part "${unknown}". The parts are ${Object.keys(PARTS).join(", ")}.`);
const rows = process.env.ROWS ? Number(process.env.ROWS) : undefined;

console.log(`${cpus().length} cores of ${cpus()[0]?.model}, Node ${process.version}`);
const verdicts = [];
for (const name of wanted) {
  try {
    verdicts.push(...(await PARTS[name](rows)));
  } catch (error) {
    // A run takes minutes, so the other parts' figures are worth keeping.
    console.error(error);
    verdicts.push({ work: `The part "${name}"`, target: "-", measured: "failed", met: null });
    process.exitCode = 1;
  }
}
removeHomes();
printTable(
  "Targets",
  verdicts.map(({ work, target, measured, met }) => ({
    Work: work,
    Target: target,
    Measured: measured,
    Result: met === null ? "not measured" : met ? "met" : "**missed**",
  })),
);
