import { cpus } from 'node:os';

/** Prints the figures, and errors if a measurement could not be made. */
export default class Reporter {
  onBegin() {
    console.log(
      `${cpus().length} × ${cpus()[0]?.model}. Medians (quartiles); see docs/reference/performance.md for the throttle.\n`,
    );
  }

  onStdOut(text) {
    process.stdout.write(text);
  }

  onError(error) {
    console.error(error.stack ?? error.message);
  }

  onTestEnd(_test, { errors }) {
    for (const error of errors) this.onError(error);
  }
}
