// The transactions page at 100,000 rows, in Chromium against the real server. Times are taken inside the page.
import { loadavg } from "node:os";
import { median } from "../../shared/base/collections/statistics.ts";
import { launchBrowser } from "../support/browser.ts";
import { settled } from "../support/page-audit.ts";
import { serve } from "../support/server.ts";
import { demoHome, removeHomes } from "./targets/homes.ts";
import { count, duration, printTable } from "./targets/table.ts";
import { repeat } from "./targets/timing.ts";

const ROWS = Number(process.env.ROWS ?? 100_000);
const SEARCHES = ["k", "kr", "kroger", "shell", "12.5", "amazon 20", "no such thing", "payroll", "target", "1,200"];

// These run in the page.

async function timeRequest([path, args]) {
  const start = performance.now();
  const init = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify(args) };
  const response = await fetch(`/api/v1/${path}`, init);
  if (!response.ok) throw new Error(await response.text());
  return { result: await response.json(), ms: performance.now() - start };
}

async function timeTyping(text) {
  const start = performance.now();
  document.querySelector("[type=search]").select();
  document.execCommand("insertText", false, text);
  const isShown = () =>
    document.querySelector(`[aria-label="Remove “${text}”"]`) && !document.querySelector("[aria-busy=true]");
  do await new Promise(requestAnimationFrame);
  while (!isShown());
  return performance.now() - start;
}

async function timeJump(share) {
  const start = performance.now();
  const first = () => document.querySelector("[aria-posinset]").ariaPosInSet;
  const before = first();
  scrollTo(0, document.body.scrollHeight * share);
  do await new Promise(requestAnimationFrame);
  while (first() === before || document.querySelector("[aria-busy=true]"));
  return performance.now() - start;
}

async function timeFrames(pixelsPerFrame) {
  const frames = [];
  for (let last = await new Promise(requestAnimationFrame); frames.length < 300; ) {
    scrollBy(0, pixelsPerFrame);
    const now = await new Promise(requestAnimationFrame);
    frames.push(now - last);
    last = now;
  }
  return frames;
}

/** The main thread's own time in each frame of a scroll, which other programs on the machine do not lengthen. */
async function workPerFrame(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
  const seconds = async () =>
    (await devTools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  const before = await seconds();
  const frames = await page.evaluate(timeFrames, 56);
  return { frames, mean: (1000 * ((await seconds()) - before)) / frames.length };
}

async function measure(page) {
  const scroll = await workPerFrame(page);
  const each = (items, work) => repeat(items.length, (place) => work(items[place]));
  const post = (path, args) => page.evaluate(timeRequest, [path, args]);
  const search = async (q) => (await post("tools/transactions_search", { filters: { q }, limit: 50 })).ms;
  const times = {
    "A frame, scrolling a line in each": scroll.frames,
    "Its mean processor time on the main thread": [scroll.mean],
    "A jump of the scrollbar, until its lines show": await each([0.5, 0.1, 0.9, 0.3, 1, 0.7, 0.2], (share) =>
      page.evaluate(timeJump, share),
    ),
    "The first search": [await search("e")],
    "A search, as a request": await each(SEARCHES, search),
    "A search, from key to screen": await each(SEARCHES, (text) => page.evaluate(timeTyping, text)),
  };
  const lines = (await post("tools/transactions_search", { category: "food", limit: 3 })).result.transactions;
  const opened = await each(lines, ({ ref }) => post("tools/explain_transaction", { tx_ref: ref }));
  const corrected = await each(lines, ({ ref }) =>
    post("actions/categorize_transaction", { id: ref, category: "pets.pets" }),
  );
  return {
    ...times,
    "A transaction's details, as a request": opened.map(({ ms }) => ms),
    "A correction, as a request": corrected.map(({ ms }) => ms),
    "The first search after it": [await search("e")],
  };
}

const [server, browser] = await Promise.all([serve(demoHome(ROWS)), launchBrowser()]);
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 844 } });
  page.setDefaultTimeout(120_000);
  await page.request.get(server.link);
  await page.goto(`${server.origin}/transactions`);
  await settled(page);
  const lines = Object.entries(await measure(page)).map(([work, times]) => ({
    Work: work,
    Runs: times.length,
    Median: duration(median(times)),
    Slowest: duration(Math.max(...times)),
  }));
  printTable(`The transactions page at ${count(ROWS)} rows, load average ${loadavg()[0].toFixed(1)}`, lines);
} finally {
  await Promise.all([browser.close(), server.stop()]);
  removeHomes();
}
