import { useState } from "react";
import { act, useRead } from "../../api/queries.ts";
import { Card } from "../../ui/card.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Form, type Values } from "../../ui/form.tsx";
import { Loaded } from "../../ui/states.tsx";
import { toastError } from "../../ui/toast.tsx";
import { Chip } from "../transactions/chip.tsx";

const LISTS = {
  hidden: {
    title: "Words that you hid",
    lead: "No model gets these. Your household's names and numbers are hidden without being listed here.",
    label: "A word or phrase to hide",
    submit: "Hide",
  },
  freed: {
    title: "Words that you freed",
    lead: "A model may read these as you write them, even a person's name or an account number.",
    label: "A word or phrase to free",
    submit: "Free",
  },
};

/** One of the two lists of words that the user decided on. */
export function WordList({ choice }: { choice: keyof typeof LISTS }) {
  const { title, lead, label, submit } = LISTS[choice];
  const [word, setWord] = useState("");
  const add = async (typed: Values) => {
    await act("choose_words", { words: [typed.text("word")], choice });
    setWord("");
  };
  const remove = (text: string) => act("choose_words", { words: [text], choice: "default" }).catch(toastError);
  return (
    <Card title={title} lead={lead}>
      <Loaded query={useRead("read_words", {})} lines={1}>
        {({ [choice]: words }) =>
          words.length > 0 && (
            <div className="inline">
              {words.map((text) => (
                <Chip key={text} text={text} onRemove={() => remove(text)} />
              ))}
            </div>
          )
        }
      </Loaded>
      <Form submit={submit} onSubmit={add}>
        <TextField label={label} name="word" required value={word} onChange={({ target }) => setWord(target.value)} />
      </Form>
    </Card>
  );
}
