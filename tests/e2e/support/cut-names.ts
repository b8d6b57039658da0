const padded = (text: string, filler: string): string =>
  [...(text + filler.repeat(40))].slice(0, 40).join('');

/** Forty characters each: words, one word, and Japanese. */
export function longName(number: number): string {
  if (number % 3 === 0) return padded(`#${number}`, '北海道札幌市');
  if (number % 3 === 1) return padded(`#${number} `, 'Wilhelmina Hämäläinen ');
  return padded(`#${number}`, 'Mölkkymestari');
}

/** Runs in the page: the `longName`s that are clipped, or reach out of their box or the page. */
export function cutNames(): string[] {
  const isCut = (text: Node): boolean => {
    const range = document.createRange();
    range.selectNode(text);
    const { left, right, top, bottom } = range.getBoundingClientRect();
    const leeway = Number.parseFloat(getComputedStyle(text.parentElement as Element).fontSize) / 2;
    for (let box = text.parentElement; box; box = box.parentElement) {
      const { overflowX, display } = getComputedStyle(box);
      if (overflowX === 'auto') return false;
      if (display === 'inline' || display === 'contents') continue;
      const edges = box.getBoundingClientRect();
      if (left < edges.left - 1 || right > edges.right + 1) return true;
      const isOver = top < edges.top - leeway || bottom > edges.bottom + leeway;
      if (overflowX !== 'visible' && isOver) return true;
    }
    return false;
  };
  const cut: string[] = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const element = text.parentElement as Element;
    const isShown = element.checkVisibility() && !element.closest('.sr-only, option');
    if (isShown && /#\d/.test(text.textContent ?? '') && isCut(text))
      cut.push(element.outerHTML.slice(0, 120));
  }
  return cut;
}
