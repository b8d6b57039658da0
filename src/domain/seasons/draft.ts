// The form of a season: what it starts with, how it is checked, and what saving it changes.
import { dequal } from 'dequal';
import { pick } from 'es-toolkit';
import { DEFAULT_POINTS, SEASON_BOUNDS, type Season, type SeasonSettings } from '../club/season.ts';
import { addDays, daysBetween } from '../core/days.ts';
import { checkName } from '../core/names.ts';
import { ok, type Result, refuse } from '../core/result.ts';

/** An empty name stands for the season's years, and a number that is not one is NaN. */
export interface SeasonDraft extends Omit<SeasonSettings, 'places'> {
  places: string;
}

export type SeasonProblem =
  'badName' | 'badDate' | 'backwards' | 'badPlaces' | 'badPoints' | 'badBest' | 'rising';

const SCORING = ['source', 'places', 'takingPart', 'best', 'win', 'draw', 'loss'] as const;

export function draftOf(season: SeasonSettings): SeasonDraft {
  const settings = pick(season, ['name', 'game', 'from', 'to', 'zone', ...SCORING]);
  return { ...settings, places: season.places.join(', ') };
}

/** Such as "2026" or "2026–27". */
export function yearsOf({ from, to }: Pick<SeasonSettings, 'from' | 'to'>): string {
  const [first, last] = [from.slice(0, 4), to.slice(0, 4)];
  return first === last ? first : `${first}–${last.slice(2)}`;
}

/** The same days of the year, as many years on. A span to the end of February keeps to that. */
function yearsOn({ from, to }: Season, years: number): Pick<Season, 'from' | 'to'> {
  const later = (date: string): string =>
    addDays(`${Number(date.slice(0, 4)) + years}${date.slice(4)}`, 0);
  return { from: later(from), to: addDays(later(addDays(to, 1)), -1) };
}

/**
 * A new season is this calendar year. After an earlier one of its game it has that one's points,
 * and its days in the next year that is neither taken nor over. `seasons` has the latest first.
 */
export function firstDraft(
  seasons: readonly Season[],
  { game, zone, today }: { game: string; zone: string; today: string },
): SeasonDraft {
  const last = seasons.find((season) => season.game === game);
  const year = today.slice(0, 4);
  const days = { from: `${year}-01-01`, to: `${year}-12-31` };
  const fresh = { ...DEFAULT_POINTS, ...days, name: '', game, source: 'events' } as const;
  if (!last) return draftOf({ ...fresh, zone: seasons[0]?.zone ?? zone });
  let years = Math.max(1, Math.ceil(daysBetween(last.from, last.to) / 366));
  while (yearsOn(last, years).to < today) years += 1;
  return draftOf({ ...last, ...yearsOn(last, years), name: '' });
}

function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && text > '1970' && addDays(text, 0) === text;
}

function isIn(bounds: keyof typeof SEASON_BOUNDS, value: number): boolean {
  const { min, max } = SEASON_BOUNDS[bounds];
  return Number.isInteger(value) && value >= min && value <= max;
}

function scoringProblem(settings: SeasonSettings): SeasonProblem | null {
  const { source, places, takingPart, best, win, draw, loss } = settings;
  const isPoints = (value: number): boolean => isIn('points', value);
  if (source === 'events' && !(isIn('places', places.length) && places.every(isPoints)))
    return 'badPlaces';
  if (source === 'events' && best !== null && !isIn('best', best)) return 'badBest';
  const falling = source === 'events' ? [...places, takingPart] : [win, draw, loss];
  if (!falling.every(isPoints)) return 'badPoints';
  return falling.some((points, at) => points > (falling[at - 1] ?? points)) ? 'rising' : null;
}

export function checkDraft(draft: SeasonDraft): Result<SeasonSettings, SeasonProblem> {
  if (!isDay(draft.from) || !isDay(draft.to)) return refuse('badDate');
  if (draft.from > draft.to) return refuse('backwards');
  const name = checkName(draft.name.trim() || yearsOf(draft), []);
  if (!name.ok) return refuse('badName');
  // NFKC reads the full-width digits of a Japanese keyboard.
  const words = draft.places.normalize('NFKC').match(/[^\s,;、]+/g) ?? [];
  const places = words.map((word) => (/^\d+$/.test(word) ? Number(word) : Number.NaN));
  const settings = { ...draft, name: name.value, places };
  const problem = scoringProblem(settings);
  if (problem) return refuse(problem);
  // A wrong number in the fields of the other kind of table is out of sight, and is dropped.
  const source = draft.source === 'events' ? 'matches' : 'events';
  if (!scoringProblem({ ...settings, source })) return ok(settings);
  const { win, draw, loss, ...ofEvents } = DEFAULT_POINTS;
  return ok({ ...settings, ...(source === 'events' ? ofEvents : { win, draw, loss }) });
}

/** Only what differs, so that changes made on two phones both survive a merge. */
export function changedSettings(
  before: SeasonSettings,
  after: SeasonSettings,
): Partial<SeasonSettings> {
  const keys = Object.keys(draftOf(after)) as (keyof SeasonSettings)[];
  // The two days go together, or a merge could leave the last before the first.
  const isMoved = before.from !== after.from || before.to !== after.to;
  const isChanged = (key: keyof SeasonSettings): boolean =>
    key === 'from' || key === 'to' ? isMoved : !dequal(before[key], after[key]);
  return pick(after, keys.filter(isChanged));
}
