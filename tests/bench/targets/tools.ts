import { median } from "../../../shared/base/collections/statistics.ts";
import { readCalls } from "./calls.ts";
import { demoHome } from "./homes.ts";
import { withServer } from "./mcp-client.ts";
import { count, duration, printTable, times } from "./table.ts";
import { medianOf, repeat, timeOf } from "./timing.ts";
import { signIn, timeKeystrokes } from "./typing.ts";

const ROUNDS = 9;

/** Every read tool over MCP beside a ping: with arguments that the server has seen, and with new ones. */
export function measureTools(size = 100_000) {
  return withServer(demoHome(size), async (client, server) => {
    const calls = await readCalls(client);
    const pings = [];
    const tools = [];
    await repeat(200, client.ping);
    for (const call of calls) tools.push(await timeTool(client, call, pings));
    const ping = median(pings);
    const keystrokes = await timeKeystrokes(await signIn(server.link));

    const slowestFirst = tools.toSorted((a, b) => (b.fresh ?? b.repeated) - (a.fresh ?? a.repeated));
    printTable(`Read tools at ${count(size)} rows. A ping takes ${duration(ping)}.`, slowestFirst.map(lineOf));
    const withArguments = tools.filter(({ fresh }) => fresh !== null);
    const worst = withArguments.reduce((a, b) => (b.worst > a.worst ? b : a));
    return [
      ...verdictsOn(`Read tools over MCP, ${count(size)} rows, asked again`, tools, "repeated", ping),
      ...verdictsOn("The same, with arguments not seen before", withArguments, "fresh", ping),
      {
        work: "",
        target: "every single call within 30×",
        measured: `\`${worst.name}\`, ${duration(worst.worst)}: ${times(worst.worst / ping)}`,
        met: worst.worst <= 30 * ping,
      },
      ...Object.entries(keystrokes).map(([route, each]) => ({
        work: `A search at each keystroke, by ${route}`,
        target: "median within 10× of a ping",
        measured: `${duration(median(each))}: ${times(median(each) / ping)}; the slowest ${duration(Math.max(...each))}`,
        met: median(each) <= 10 * ping,
      })),
    ];
  });
}

// Pings go between the calls, so that whatever else the machine does weighs on both alike.
async function timeTool({ call, answer, ping }, { name, usual, others }, pings) {
  const first = await timeOf(() => answer(name, usual));
  const repeats = await repeat(ROUNDS, async () => {
    pings.push(await timeOf(ping));
    return timeOf(() => answer(name, usual));
  });
  const fresh = [];
  for (const args of others) {
    const start = performance.now();
    if (await call(name, args)) fresh.push(performance.now() - start);
  }
  return { name, first, repeated: median(repeats), fresh: median(fresh), worst: Math.max(...fresh) };
}

function lineOf({ name, first, repeated, fresh, worst }) {
  return {
    Tool: name,
    "First call": duration(first),
    Again: duration(repeated),
    "New arguments, median": fresh === null ? "-" : duration(fresh),
    "New arguments, worst": fresh === null ? "-" : duration(worst),
  };
}

function verdictsOn(work, tools, figure, ping) {
  const middle = medianOf(tools, figure);
  const slowest = tools.reduce((worst, tool) => (tool[figure] > worst[figure] ? tool : worst));
  return [
    {
      work,
      target: "median within 10× of a ping",
      measured: `${duration(middle)} against ${duration(ping)}: ${times(middle / ping)}`,
      met: middle <= 10 * ping,
    },
    {
      work: "",
      target: "the slowest tool within 30×",
      measured: `\`${slowest.name}\`, ${duration(slowest[figure])}: ${times(slowest[figure] / ping)}`,
      met: slowest[figure] <= 30 * ping,
    },
  ];
}
