import { afterAll, expect, test } from "vitest";
import { API_KEY, loopbackAnthropic, toolResultsIn } from "../support/anthropic.ts";
import { inTurn } from "../support/coach.ts";
import { moveIn, NOVEMBER_SPENDING, PRIVATE_WORDS } from "../support/family.ts";
import { memoryBytes } from "../support/memory-bytes.ts";
import { describeWebApp } from "../support/web-app.ts";

const ASSETS = `# What we own.
assets:
  - id: rainy-day
    kind: savings_account
    value: 1200   # from the paper statement
    as_of: 2026-06-30
`;
const NOVEMBER = ["spending_by_category", { month: "2026-11" }];
const SEARCH = ["transactions_search", { merchant_contains: "netflix" }];
const note = (value) => [
  "memory_propose",
  { file: "profile.md", ops: [{ op: "append_text", value }], reason: "Worth keeping." },
];
let model;

async function prepare(home) {
  model = await loopbackAnthropic();
  home.env.COACH_ANTHROPIC_API_KEY = API_KEY;
  home.write("home/config.toml", `coach.backend = "anthropic-api"\nllm.anthropic_base_url = "${model.url}"`);
  home.write("home/memory/assets.yaml", ASSETS);
  await moveIn(home);
}

afterAll(() => model?.close());

describeWebApp("the coach and the household", prepare, (app) => {
  const button = (name) => app.page.getByRole("button", { name, exact: true });
  const answer = () => app.page.getByRole("article").last();
  const ask = async (question) => {
    await app.page.getByLabel("Your question").fill(question);
    await button("Send").click();
    await app.page.getByRole("article", { name: question }).waitFor();
  };
  const ended = () => answer().getByText("AI-generated").waitFor();

  test("an answer shows its sources and its proposal, which a person accepts", async () => {
    const markup = "<img src=x onerror=alert(1)> stays text";
    model.script = inTurn({ tools: [NOVEMBER, SEARCH, note(markup)] }, (request) => {
      const [{ total }, { transactions }] = toolResultsIn(request);
      return { text: `adult-1, November cost **€${total}**. See ${transactions[0].ref}, and keep asset-1 up-to-date.` };
    });
    await app.open("/coach?ask=Hello");
    await expect.poll(() => app.page.getByLabel("Your question").inputValue(), { timeout: 20_000 }).toBe("Hello");
    expect(model.requests).toEqual([]);
    await ask("What did Maëlle spend?");
    await ended();
    expect(await answer().innerText()).toContain(`Maëlle Kerbrat, November cost €${NOVEMBER_SPENDING}`);
    expect(await answer().innerText()).toContain("keep Rainy day up-to-date");
    await button(`€${NOVEMBER_SPENDING}`).focus();
    expect(await app.page.getByRole("tooltip").innerText()).toMatch(/Spent, November 2026, \d+ payments/);

    await answer().getByText(markup).waitFor();
    expect(memoryBytes(app.home)["profile.md"]).toBeUndefined();
    await button("Accept").click();
    await answer().getByText("Accepted and saved.").waitFor();
    expect(memoryBytes(app.home)["profile.md"]).toBe(`${markup}\n`);
  });

  test("what the model saw stands beside the real names, and holds none of them", async () => {
    await button("What the model saw").click();
    await app.page.getByText("Its standing instructions").waitFor();
    const sides = await app.page.locator("dialog pre").allTextContents();
    expect(sides.slice(0, 2)).toEqual(["What did Maëlle spend?", "What did adult-1 spend?"]);
    const seen = sides.filter((_, at) => at % 2 === 1).join();
    expect(seen).toContain(`"total": ${NOVEMBER_SPENDING}`);
    expect(seen).not.toMatch(PRIVATE_WORDS);
    await button("Close").click();
  });

  test("an evidence chip opens its transaction", async () => {
    const { id } = (await app.home.json("transactions")).find(({ merchant }) => /netflix/i.test(merchant));
    await app.page
      .getByRole("list", { name: "Evidence" })
      .getByRole("link", { name: /Netflix/ })
      .click();
    await app.page.waitForURL((url) => url.pathname + url.search === `/transactions?ids=${id}`);
    await app.page.goBack();
  });

  test("a follow-up goes on after a reload, and can be stopped", async () => {
    let finish;
    const wait = new Promise((resolve) => {
      finish = resolve;
    });
    model.script = () => ({ text: "December was much calmer.", wait });
    await ask("And December?");
    await app.page.getByText("December was much").waitFor();
    await app.page.reload();
    await app.page.getByText("December was much").waitFor();
    await button("Stop").waitFor();
    finish();
    await ended();
    expect(await answer().innerText()).toContain("December was much calmer.");
    expect(await app.page.getByRole("article").count()).toBe(2);
    expect(model.raw.at(-1)).toContain("What did adult-1 spend?");

    model.script = () => ({ text: "Let me think ", wait: new Promise(() => {}) });
    await ask("And next year?");
    await button("Stop").click();
    await answer().getByText("You stopped this answer").waitFor();
  });

  test("hostile Markdown stays inert, and an invented figure is marked", async () => {
    const outside = `${model.url}/leak`;
    model.script = () => ({
      text: `You owe €4,321.09.\n\n![x](${outside}) [pay](${outside}) <${outside}> ${outside} a@example.com\n\n<img src="${outside}"><script>document.title = "x"</script>\n\n- [x] ticked[^1]\n\n[^1]: note`,
    });
    await app.page.getByRole("link", { name: "New conversation" }).click();
    await ask("Anything else?");
    await ended();
    expect(await answer().locator("a, img, script, input").count()).toBe(0);
    expect(await answer().innerText()).toContain("/leak");
    expect(await answer().innerText()).toContain("Not verified: 4,321.09");
  });

  test("a record is edited through its form with its comments kept, and reverted", async () => {
    await app.open("/household/records/assets?item=rainy-day");
    await app.page.getByLabel("Value", { exact: true }).fill("1350.5");
    await button("Save").click();
    await app.page.getByText("Saved.").waitFor();
    expect(memoryBytes(app.home)["assets.yaml"]).toBe(ASSETS.replace("1200", "1350.5").replace("06-30", "12-25"));

    await app.page.getByRole("link", { name: "History" }).click();
    const change = app.page.getByRole("listitem").filter({ hasText: "Asset changed" });
    expect(await change.innerText()).toMatch(/by you, in the app.*Asset: Rainy day.*Value\s+1\s200\s*1\s350,5/s);
    await change.getByRole("button", { name: "Revert" }).click();
    await app.page.getByText("Reverted an earlier change").waitFor();
    expect(memoryBytes(app.home)["assets.yaml"]).toBe(ASSETS);
  });

  test("in the demo, the coach reads the demo's ledger and keeps its conversations apart", async () => {
    const call = async (method, path, data) =>
      (await app.page.request.fetch(`${app.server.origin}/api/v1/${path}`, { method, data })).text();
    const own = await call("GET", "coach/jobs");
    await app.home.coach("privacy", "hide", "gazebo");
    await call("POST", "demo");
    const { total } = JSON.parse(await call("POST", `tools/${NOVEMBER[0]}`, NOVEMBER[1]));
    model.script = inTurn({ tools: [NOVEMBER] }, { text: "Done." });
    await call("POST", "coach/stream", { question: "And here?" });
    expect(total).not.toBe(NOVEMBER_SPENDING);
    expect(toolResultsIn(model.requests.at(-1))).toMatchObject([{ total }]);
    expect(JSON.parse(await call("GET", "coach/jobs")).jobs).toMatchObject([{ question: "And here?" }]);
    model.script = inTurn({ text: "Done." });
    await call("POST", "coach/stream", { question: "Is a gazebo affordable?" });
    expect(JSON.stringify(model.requests.at(-1))).toMatch(/Is a \[\w+\]-\w+ affordable/);
    await call("DELETE", "demo");
    expect(await call("GET", "coach/jobs")).toBe(own);
    expect(await call("GET", "insights")).not.toContain("And here?");
  });
});
