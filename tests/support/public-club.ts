import { readFileSync } from 'node:fs';
import { playerName } from '../../src/domain/core/player.ts';
import { parseBackup } from '../../src/domain/formats/backup.ts';
import { rules as euchre } from '../../src/games/euchre/rules/index.ts';
import { rules as molkky } from '../../src/games/molkky/rules/index.ts';

export const rulesFor = (game) => [molkky, euchre].find(({ id }) => id === game);

/** Twelve players, two games, and five tournaments of five formats. */
export const RECORDS = parseBackup(
  readFileSync('tests/fixtures/format-1/tournaments.json', 'utf8'),
  rulesFor,
).value.records;

export const playerCalled = (name) => RECORDS.player.find((one) => playerName(one) === name);

export const tournamentCalled = (name) =>
  RECORDS.tournament.find(({ events }) => events[0].settings.name === name);
