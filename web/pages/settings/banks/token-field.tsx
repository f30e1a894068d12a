import { TextField } from "../../../ui/fields.tsx";

/** SimpleFIN's setup token, and the way to the page that makes one. */
export function TokenField({ url }: { url: string }) {
  const hint = (
    <>
      <a href={url} target="_blank" rel="noreferrer">
        Make one at SimpleFIN
      </a>
      , and paste it here. It works once.
    </>
  );
  return <TextField label="Setup token" name="token" type="password" required hint={hint} />;
}
