import { plural } from './format.ts';

/** Mölkky's entry pad, Fault dialog and score sheet. */
export const molkkyPlayText = {
  throw: 'Throw',
  miss: 'Miss',
  wins: 'wins',
  backTo: (score: number): string => `back to ${score}`,
  putsOut: 'goes out',
  next: 'Next',
  needs: (points: number): string => `Needs ${points}`,
  lastChance: (points: number): string => `Needs ${points} · a miss is out`,
  typed: (digits: string): string => `${digits} · press Enter`,
  keyboardHelp: 'Type the points and press Enter · 0 is a miss · Ctrl or ⌘ Z undoes',
  pins: 'Pins',
  keys: 'Keys',
  fallenPins: 'Fallen pins',
  pin: (pin: number): string => `Pin ${pin}`,
  confirm: 'Confirm',
  gain: (points: number, total: number): string => `+${points} → ${total}`,

  fault: 'Fault',
  countsAsMiss: 'Scores nothing and counts as a miss',
  lateFootFault: (name: string, change: string): string =>
    `Last throw was a foot fault: ${name}, ${change}`,
  replaces: (event: string): string => `Instead of “${event}”`,
  outOfTurn: 'Out of turn',
  whoThrew: 'Who threw out of turn',
  voidThrow: 'The throw is void, and the turn stays',
  penalty: 'Penalty',
  whoIsPenalised: 'Who gets the penalty',
  reason: 'Reason (optional)',
  setTo: (score: number): string => `Set to ${score}`,
  keepScore: 'Keep the score',

  roundColumn: 'Round',
  emptySheet: 'Throws appear here round by round. Tap any of them to change it.',
  sheetHelp: 'Tap a throw to change it.',
  cell: (round: number, event: string): string => `Round ${round}: ${event}`,
  marks: { miss: '×', footFaulted: 'F', threwOutOfTurn: 'T', penalised: 'P' },
  legend: ['× miss', 'F foot fault', 'T out of turn', 'P penalty', '* corrected'],
  change: (name: string, round: number): string => `Change ${name}, round ${round}`,
  now: (event: string): string => `Now: ${event}`,
  newValue: 'New value',
  footFault: 'Foot fault',
  remove: 'Remove this entry',
  strikeTitle: (count: number): string =>
    plural(count, {
      one: 'This strikes out # later entry',
      other: 'This strikes out # later entries',
    }),
  strikeHelp: 'They could not have happened after this change. Undo brings them back.',
  strikeConfirm: 'Change and strike out',
};
