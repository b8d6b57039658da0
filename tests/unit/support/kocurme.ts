import { enter, redo, togglePause, undo } from '../../../src/domain/core/commands.ts';
import { foldMatch } from '../../../src/domain/core/fold.ts';
import { append, startMatch } from '../../../src/domain/core/match.ts';
import { rules } from '../../../src/games/kocurme/rules/index.ts';

export function newGame({ options = {}, sides = [['a'], ['b']] } = {}) {
  const setup = { game: rules.id, options, sides, playedAt: 0, sequence: 0, rated: true };
  return foldMatch(rules, startMatch('m1', setup, 0));
}

/** A pit's number; U and R for undo and redo; pause; resign:0 or timeOut:1. */
export function decide(view, word) {
  const whole = { U: undo, R: redo, pause: togglePause }[word];
  if (whole) return whole(view);
  const [type, side] = word.split(':');
  return enter(view, side ? { type, side: Number(side) } : { type: 'sow', pit: Number(word) });
}

/** No time passes but for words such as +30. */
export function play(line, setup) {
  let at = 0;
  return (line.match(/\S+/g) ?? []).reduce((view, word) => {
    if (word.startsWith('+')) {
      at += Number(word);
      return view;
    }
    const decision = decide(view, word);
    if (!decision.ok) throw new Error(`"${word}" in "${line}" was refused: ${decision.code}`);
    return foldMatch(rules, append(view.match, decision.value, at));
  }, newGame(setup));
}
