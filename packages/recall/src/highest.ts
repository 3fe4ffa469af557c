/** The places of the `count` highest scores that pass, best first. `passes` is asked only of contenders. */
export function highest(
  scores: ArrayLike<number>,
  count: number,
  passes: (index: number) => boolean = () => true,
): number[] {
  const best: number[] = [];
  const beats = (index: number, other: number) => (scores[index] as number) > (scores[other] as number);
  for (let index = 0; index < scores.length; index++) {
    if ((best.length === count && !beats(index, best[count - 1] as number)) || !passes(index)) continue;
    best.splice(best.findLastIndex((other) => !beats(index, other)) + 1, 0, index);
    if (best.length > count) best.pop();
  }
  return best;
}
