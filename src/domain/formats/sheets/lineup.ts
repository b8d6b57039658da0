import type { NamedLineup } from '../../tournaments/entrant-list.ts';

const MARKS = '&＆/／、;:\\r\\n';
const QUOTED = new RegExp(` *"((?:[^"]|"")*)" *(?=[${MARKS}]|$)`, 'y');
const PLAIN = new RegExp(`(?:(?! \\+ )[^${MARKS}])*`, 'y');
const MARK = new RegExp(`[${MARKS}]| \\+ `, 'y');
const NEEDS_QUOTES = new RegExp(`[${MARKS}]|(^| )\\+( |$)|^"`);

/** Each name, and the mark that ends it. */
function* namesIn(text: string): Generator<[name: string, mark: string]> {
  let at = 0;
  const take = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const found = pattern.exec(text);
    at += found?.[0].length ?? 0;
    return found;
  };
  while (at < text.length) {
    const name = take(QUOTED)?.[1]?.replaceAll('""', '"') ?? take(PLAIN)?.[0].trim() ?? '';
    yield [name, take(MARK)?.[0] ?? ''];
  }
}

/**
 * "Aino; Ben & Chloé; Pinheads: Dai & Eeva", or the same with one a line. A comma parts nobody,
 * since it may be in "Virtanen, Aino".
 */
export function parseLineups(text: string): NamedLineup[] {
  const lineups: NamedLineup[] = [];
  let lineup: NamedLineup = { name: null, players: [] };
  const close = (): void => {
    const { name, players } = lineup;
    if (players.length > 0) lineups.push(lineup);
    else if (name) lineups.push({ name: null, players: [name] });
    lineup = { name: null, players: [] };
  };
  for (const [name, mark] of namesIn(text)) {
    if (mark === ':' && lineup.name === null && lineup.players.length === 0) {
      lineup.name = name || null;
    } else if (name) {
      lineup.players.push(name);
    }
    if (/[;\r\n]/.test(mark)) close();
  }
  close();
  return lineups;
}

/** One side, however its players are parted. */
export function parseLineup(text: string): NamedLineup {
  const parts = parseLineups(text);
  return { name: parts[0]?.name ?? null, players: parts.flatMap(({ players }) => players) };
}

/** A name that would be read as two goes in quotes. */
export function makeLineups(lineups: readonly NamedLineup[]): string {
  const whole = (name: string): string =>
    NEEDS_QUOTES.test(name) ? `"${name.replaceAll('"', '""')}"` : name;
  return lineups
    .map(({ name, players }) => (name ? `${whole(name)}: ` : '') + players.map(whole).join(' & '))
    .join('; ');
}
