import { useEffect, useRef } from "react";

/** Keeps the end of a growing element in view while a job runs, until the reader scrolls up. */
export function useFollowingScroll(job: string | undefined) {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const target = element.current;
    if (!job || !target) return;
    let [reached, height] = [0, 0];
    const observer = new ResizeObserver(() => {
      // A page that shrank has pulled the scroll back by itself.
      const hasLeft = scrollY < reached - 40 && target.offsetHeight >= height;
      height = target.offsetHeight;
      if (hasLeft) return;
      target.scrollIntoView({ block: "end" });
      reached = scrollY;
    });
    observer.observe(target);
    return () => observer.disconnect();
  }, [job]);
  return element;
}
