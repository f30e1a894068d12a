import { useSearchParams } from "wouter";

/** A piece of a page's state that is kept in its address, so that a reload and the Back button keep it. */
export function useParameter(name: string): [string | undefined, (value: string | undefined) => void] {
  const [parameters, setParameters] = useSearchParams();
  const set = (value: string | undefined) => {
    const next = new URLSearchParams(location.search);
    if (value) next.set(name, value);
    else next.delete(name);
    setParameters(next, { replace: true, state: history.state });
  };
  return [parameters.get(name) ?? undefined, set];
}
