/**
 * Runs in the page, before its scripts. Chromium throttles no worker, so this puts each worker's
 * script on the main thread, where it is slowed. `window.answers` gets each question's method and time.
 */
export function runWorkersInPage() {
  window.answers = [];
  window.Worker = class {
    #asked = new Map();
    #listener;

    constructor(url) {
      const answer = (data) => {
        const { method, at } = this.#asked.get(data.id);
        window.answers.push({ method, time: performance.now() - at });
        setTimeout(() => this.onmessage({ data: structuredClone(data) }));
      };
      this.#listener = fetch(url)
        .then((response) => response.text())
        .then(
          (script) =>
            new Promise((listen) => {
              new Function('addEventListener', 'postMessage', script)(
                (_, one) => listen(one),
                answer,
              );
            }),
        );
    }

    async postMessage(question) {
      const listener = await this.#listener;
      await new Promise((next) => setTimeout(next));
      this.#asked.set(question.id, { method: question.method, at: performance.now() });
      listener({ data: structuredClone(question) });
    }

    terminate() {}
  };
}
