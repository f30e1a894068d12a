import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

/** The four ways in which every page must look right. */
export const LOOKS = [
  { colorScheme: "light", width: 1280 },
  { colorScheme: "dark", width: 390 },
  { colorScheme: "dark", width: 1280 },
  { colorScheme: "light", width: 390 },
];

/** Collects a page's console errors, crashes, and requests to another origin. */
export function complaintsOf(page, origin) {
  const complaints = [];
  page.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => {
    if (
      !request
        .url()
        .replace(/^blob:/, "")
        .startsWith(origin)
    )
      complaints.push(`Request to ${request.url()}`);
  });
  return complaints;
}

/** Waits until the page has its heading and nothing is loading. */
export async function settled(page) {
  const isStill = () => Boolean(document.querySelector("h1") && !document.querySelector("[aria-busy=true]"));
  // One answer may start the next request.
  do {
    await page.waitForFunction(isStill);
    await page.waitForTimeout(60);
  } while (!(await page.evaluate(isStill)));
}

export async function lookAs(page, { colorScheme, width }) {
  await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
  await page.setViewportSize({ width, height: 844 });
}

/** What is wrong with the page as it stands: serious axe findings, a sideways scroll, and words meant for programs. */
export async function faultsOf(page) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(AXE);
  return page.evaluate(async () => {
    const { violations } = await window.axe.run(document, { resultTypes: ["violations"] });
    const faults = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 160)} ${nodes[0].any[0]?.message ?? ""}`);
    if (document.documentElement.scrollWidth > innerWidth) faults.push("The page scrolls sideways.");

    // What stands in `pre` or `code` is there to be copied, or is exactly what a model saw.
    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const { data, parentElement } = texts.currentNode;
      const raw = /\b[a-z]+_[a-z0-9_]+\b|\{"|\bundefined\b|\bNaN\b|\[object|`|\b\d{4}-\d\d-\d\d\b/.exec(data);
      if (raw && !parentElement.closest("pre, code, textarea")) faults.push(`Raw text: ${data.slice(0, 100)}`);
    }
    return faults;
  });
}
