import { useState } from "react";
import { act, useRead } from "../../api/queries.ts";
import { t } from "../../messages/text.ts";
import { Card } from "../../ui/card.tsx";
import { TextField } from "../../ui/fields.tsx";
import { Form, type Values } from "../../ui/form.tsx";
import { Loaded } from "../../ui/states.tsx";
import { toastError } from "../../ui/toast.tsx";
import { Chip } from "../transactions/chip.tsx";

/** One of the two lists of words that the user decided on. */
export function WordList({ choice }: { choice: "hidden" | "freed" }) {
  const label = t(`models.${choice}.label`);
  const [word, setWord] = useState("");
  const add = async (typed: Values) => {
    await act("choose_words", { words: [typed.text("word")], choice });
    setWord("");
  };
  const remove = (text: string) => act("choose_words", { words: [text], choice: "default" }).catch(toastError);
  return (
    <Card title={t(`models.${choice}.title`)} lead={t(`models.${choice}.lead`)}>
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
      <Form submit={t(`models.${choice}.submit`)} onSubmit={add}>
        <TextField label={label} name="word" required value={word} onChange={({ target }) => setWord(target.value)} />
      </Form>
    </Card>
  );
}
