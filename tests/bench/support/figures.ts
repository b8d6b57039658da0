export function quantile(samples, share) {
  const sorted = samples.toSorted((a, b) => a - b);
  const position = (sorted.length - 1) * share;
  return (sorted[Math.floor(position)] + sorted[Math.ceil(position)]) / 2;
}

const median = (samples) => quantile(samples, 0.5);

const rounded = (value) => (value < 20 ? value.toFixed(1) : Math.round(value));

function spread(samples, unit = 'ms') {
  const [low, middle, high] = [0.25, 0.5, 0.75].map((at) => rounded(quantile(samples, at)));
  return `${middle} ${unit} (${low}–${high})`;
}

function print(name, figure, goal, met) {
  console.log(
    `${`${name} `.padEnd(28)}${figure.padEnd(54)}goal ${goal}: ${met ? 'met' : 'MISSED'}`,
  );
}

export function printTime(name, samples, goal) {
  print(name, spread(samples), `${goal} ms`, median(samples) <= goal);
}

function ratioOf([samples, baseline], unit) {
  const ratio = median(samples) / median(baseline);
  return [ratio, `${ratio.toFixed(2)}× = ${spread(samples, unit)} / ${spread(baseline, unit)}`];
}

export function printRatio(name, both, goal, unit) {
  const [ratio, figure] = ratioOf(both, unit);
  print(name, figure, `${goal}×`, ratio <= goal);
}

/** For a ratio in which more is better. */
export function printAtLeast(name, both, goal, unit) {
  const [ratio, figure] = ratioOf(both, unit);
  print(name, `${figure} `, `${goal}× or more`, ratio >= goal);
}

export function printSize(name, bytes, goal) {
  print(name, `${bytes} bytes`, `${goal} bytes`, bytes <= goal);
}

/** Measures two subjects in turn, swapping who goes first, so that noise falls on both alike. */
export async function interleaved(rounds, subjects, measure) {
  for (const warmUp of subjects) await measure(warmUp);
  const samples = [[], []];
  for (let round = 0; round < rounds; round += 1) {
    for (const index of round % 2 ? [1, 0] : [0, 1]) {
      samples[index].push(await measure(subjects[index]));
    }
  }
  return samples;
}

export function printShare(name, count, of, goalPercent) {
  print(name, `${count} of ${of}`, `${goalPercent}%`, 100 * count >= goalPercent * of);
}

/** For a figure that has no goal. */
export function printFigure(name, figure) {
  console.log(`${name.padEnd(28)}${figure}`);
}

export function printAtMost(name, value, goal, unit) {
  print(name, `${rounded(value)}${unit}`, `${goal}${unit}`, value <= goal);
}
