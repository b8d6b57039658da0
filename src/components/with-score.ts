/** Such as "Aino 50", on one line. Only the name, where the result has no score. */
export function withScore(name: string, score: number | string | undefined): string {
  return score === undefined || score === '' ? name : `${name}\u00a0${score}`;
}
