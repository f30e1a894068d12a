import assert from "node:assert/strict";
import { repeat, timeOf } from "./timing.ts";

const KEYSTROKES = ["starbucks", "trader joe", "pharmacy 12.5", "amazon"].flatMap((words) =>
  [...words].map((_, at) => words.slice(0, at + 1)),
);

/** Signs in by a link, and gives the function that posts to the API as the web app does. */
export async function signIn(link) {
  const [cookie] = (await fetch(link, { redirect: "manual" })).headers.get("set-cookie").split(";");
  return async (path, body) => {
    const request = { method: "POST", headers: { cookie }, body: JSON.stringify(body) };
    const response = await fetch(new URL(`/api/v1/${path}`, link), request);
    const answer = await response.json();
    assert(response.ok, JSON.stringify(answer));
    return answer;
  };
}

/** The time of each search of the whole ledger while somebody types a few names, by the route that answers it. */
export async function timeKeystrokes(post) {
  const timeEach = (search) => repeat(KEYSTROKES.length, (at) => timeOf(() => search(KEYSTROKES[at])));
  return {
    "`transactions_search`": await timeEach((text) => post("tools/transactions_search", { merchant_contains: text })),
    "the web app's list": await timeEach((q) => post("tools/transactions_search", { filters: { q }, limit: 50 })),
  };
}
