import { dequal } from 'dequal';
import { chunk, groupBy } from 'es-toolkit';
import type { Club, Member } from '../../domain/club/club.ts';
import {
  featMilestones,
  type Milestone,
  playedBy,
  resultMilestones,
} from '../../domain/club/milestones.ts';
import { revisionsOf } from '../../domain/club/revisions.ts';
import { isFinished, type MatchSummary } from '../../domain/club/summary.ts';
import type { GameClub } from '../../games/game-club.ts';
import type { GameFigures } from '../../games/game-figures.ts';
import { GAMES } from '../../games/registry.ts';
import { formatList } from '../../i18n/format.ts';
import { punctuation } from '../../i18n/play.ts';
import { loadedClub } from '../../store/club/club.ts';
import { keepsHistory, knowsHistory } from '../../store/club/whole-history.ts';
import { countFor } from '../club/count-matches.ts';
import { milestoneTitle } from '../club/milestone-words.ts';
import type { MatchDisplay } from '../match/match-display.ts';

const LOOK_BACK = 25;

/** Older logs are read only for a feat of the day, and only until they show it too. */
async function firstFeats(
  member: Member,
  figures: GameFigures,
  played: readonly MatchSummary[],
  isShared: (match: MatchSummary) => boolean,
): Promise<Milestone[]> {
  const shared = await countFor(member, figures, played.filter(isShared));
  const firsts: Milestone[] = [];
  for (const feat of figures.feats.filter((one) => shared.some(({ counts }) => one.isIn(counts)))) {
    for (const some of chunk(played, LOOK_BACK)) {
      const found = featMilestones(await countFor(member, figures, some), [feat]);
      firsts.push(...found);
      if (found.length > 0) break;
    }
  }
  return firsts;
}

/** A link may bring another version of a game that is here. */
function isAsStored({ view }: MatchDisplay, match: MatchSummary): boolean {
  return dequal(
    [view.setup.sides, view.outcome.places, revisionsOf(view).length],
    [match.sides, match.places, match.revisions.length],
  );
}

/** Each player of these matches, by the name that the card has for them. */
function playersOf(club: Club, games: readonly MatchDisplay[]): Map<Member, string> {
  const names = new Map<Member, string>();
  for (const { view, sides } of games) {
    view.setup.sides.forEach((lineup, side) => {
      lineup.forEach((id, seat) => {
        const member = club.memberOf.get(id);
        const seated = member?.records.filter((record) => record.id === id) ?? [];
        if (member && !names.has(member) && knowsHistory(club, seated))
          names.set(member, sides[side]?.players[seat] ?? member.name);
      });
    });
  }
  return names;
}

/** The milestones that these games brought, such as "First win at Mölkky: Aino and Ben". */
export async function milestoneLines(games: readonly MatchDisplay[]): Promise<string[]> {
  if (!keepsHistory()) return [];
  const club = await loadedClub();
  const shown = new Map(games.map((one) => [one.view.id, one]));
  const shared = new Map<string, MatchDisplay>();
  for (const match of club.matches) {
    const one = shown.get(match.id);
    if (one && isFinished(match) && isAsStored(one, match)) shared.set(match.id, one);
  }
  const isShared = ({ id }: MatchSummary): boolean => shared.has(id);

  const told: { title: string; name: string }[] = [];
  const byGame = groupBy([...shared.values()], ({ view }) => view.setup.game);
  for (const [game, ofGame] of Object.entries(byGame)) {
    const figures = ((await GAMES[game]?.club())?.club as GameClub | undefined)?.figures;
    for (const [member, name] of playersOf(club, ofGame)) {
      const played = playedBy(club, member, game);
      const feats = figures ? await firstFeats(member, figures, played, isShared) : [];
      for (const milestone of [...resultMilestones(played, member), ...feats]) {
        if (isShared(milestone.match)) told.push({ title: milestoneTitle(milestone), name });
      }
    }
  }
  return Object.entries(groupBy(told, ({ title }) => title)).map(([title, all]) =>
    punctuation.labelled(title, formatList(all.map(({ name }) => name))),
  );
}
