/** The places of the `count` highest scores that pass, best first. `passes` is asked only of contenders. */
export function highest(
  scores: ArrayLike<number>,
  count: number,
  passes: (index: number) => boolean = () => true,
): number[] {
  const best: number[] = [];
  let bar = Number.NEGATIVE_INFINITY;
  for (let index = 0; index < scores.length; index++) {
    const score = scores[index] as number;
    if (score <= bar || !passes(index)) continue;
    let at = Math.min(best.length, count - 1);
    for (; at > 0 && score > (scores[best[at - 1] as number] as number); at--) best[at] = best[at - 1] as number;
    best[at] = index;
    if (best.length === count) bar = scores[best[count - 1] as number] as number;
  }
  return best;
}
