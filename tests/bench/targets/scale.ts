import { demoHome } from "./homes.ts";
import { withServer } from "./mcp-client.ts";
import { timeProduct } from "./product.ts";
import { count, duration, megabytes, printTable, times } from "./table.ts";

const FIGURES = {
  Import: ["importMs", duration],
  "Import's peak memory": ["importBytes", megabytes],
  "First report": ["reportMs", duration],
  "Report's peak memory": ["reportBytes", megabytes],
  "Server's first answer": ["serverMs", duration],
};

/** The product alone, at three sizes that end in `largest`. */
export async function measureScale(largest = 1_000_000) {
  const sizes = [];
  for (const size of [largest / 100, largest / 10, largest]) {
    sizes.push({ size, ...(await timeProduct(size)), serverMs: await timeFirstAnswer(size) });
  }
  const cellsOf = (line) => Object.entries(FIGURES).map(([title, [figure, show]]) => [title, show(line[figure])]);
  printTable(
    "Growth",
    sizes.map((line) => ({ Rows: count(line.size), ...Object.fromEntries(cellsOf(line)) })),
  );

  const steepest = (unit) => {
    const figures = Object.values(FIGURES).flatMap(([figure, show]) => (show === unit ? figure : []));
    return Math.max(...figures.flatMap((figure) => [1, 2].map((at) => sizes[at][figure] / sizes[at - 1][figure])));
  };
  const [time, memory] = [steepest(duration), steepest(megabytes)];
  return [
    {
      work: `Ten times the rows, up to ${count(largest)}`,
      target: "at most 12× the time and memory",
      measured: `at worst ${times(time)} the time and ${times(memory)} the memory`,
      met: time <= 12 && memory <= 12,
    },
  ];
}

function timeFirstAnswer(size) {
  return withServer(demoHome(size), async ({ answer }, { readyAt }) => {
    await answer("spending_by_category");
    return performance.now() - readyAt;
  });
}
