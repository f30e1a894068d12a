import { afterAll, expect, test } from "vitest";
import { API_KEY, loopbackAnthropic } from "../support/anthropic.ts";
import { moveIn } from "../support/family.ts";
import { faultsOf, LOOKS, lookAs, settled } from "../support/page-audit.ts";
import { describeWebApp } from "../support/web-app.ts";

let model;

async function prepare(home) {
  model = await loopbackAnthropic();
  home.env.COACH_ANTHROPIC_API_KEY = API_KEY;
  home.write("home/config.toml", `coach.backend = "anthropic-api"\nllm.anthropic_base_url = "${model.url}"`);
  await moveIn(home);
}

afterAll(() => model?.close());

describeWebApp("the words that a question hides", prepare, (app) => {
  const button = (name) => app.page.getByRole("button", { name, exact: true });
  const box = () => app.page.getByLabel("Your question");
  const type = async (question) => {
    await app.open("/coach");
    await box().fill(question);
    await settled(app.page);
  };
  const sent = async () => {
    await app.page.getByRole("article").getByText("AI-generated").waitFor();
    return model.requests.at(-1).messages[0].content;
  };
  const lists = () => app.home.json("privacy", "words");
  const audit = async () => {
    for (const look of LOOKS) {
      await lookAs(app.page, look);
      expect(await faultsOf(app.page)).toEqual([]);
    }
  };

  test("they show as you type, and a word tapped just before Send is hidden for good", async () => {
    await type("Did Maëlle pay for the trombone, or was it paid from FR76 3000 6000 0112 3456 7890 189?");
    await button("Free Maëlle").waitFor();
    await audit();
    expect(model.requests).toEqual([]);
    await button("Hide trombone").click();
    await box().press("Enter");
    expect(await sent()).toMatch(/Did adult-1 pay for the \[private\]\S*, or/);
    expect(await lists()).toEqual({ hidden: ["trombone"], freed: [] });
  });

  test("the keyboard reaches each word, and a member's name is freed only after a question", async () => {
    await type("Is Maëlle on the trombone?");
    await button("Send").focus();
    for (const key of ["Tab", "End", "Enter"]) await app.page.keyboard.press(key);
    await settled(app.page);
    for (const key of ["Home", "ArrowRight", "Enter"]) await app.page.keyboard.press(key);
    await app.page.getByRole("dialog", { name: "Let models read “Maëlle”?" }).waitFor();
    await audit();
    expect(await lists()).toEqual({ hidden: [], freed: [] });
    await button("Free it").click();
    await button("Hide Maëlle").waitFor();
    await button("Send").click();
    expect(await sent()).toContain("Is Maëlle on the trombone?");
  });

  test("Send stops if what is shown no longer holds", async () => {
    await app.home.coach("privacy", "hide", "oboe");
    await type("And the oboe?");
    await button("Free oboe").waitFor();
    await app.home.coach("privacy", "reset", "OBOE");
    const before = model.requests.length;
    await button("Send").click();
    await app.page.getByText("nothing was sent").waitFor();
    await button("Hide oboe").waitFor();
    expect([model.requests.length, await box().inputValue()]).toEqual([before, "And the oboe?"]);
  });

  test("the settings show both lists, and a word is on one of them only", async () => {
    await app.home.coach("privacy", "free", "Mill Lane", "Costa");
    await app.open("/settings/privacy");
    await app.page.getByLabel("A word or phrase to hide").fill("mill lane");
    await button("Hide").click();
    await button("Remove mill lane").waitFor();
    await button("Remove Maëlle").click();
    await button("Remove Maëlle").waitFor({ state: "detached" });
    await audit();
    expect(await lists()).toEqual({ hidden: ["mill lane"], freed: ["Costa"] });
    expect(await app.home.run(["privacy", "hide", "cello", "?!"])).toMatchObject({ code: 1 });
    expect((await lists()).hidden).toEqual(["mill lane"]);
  });
});
