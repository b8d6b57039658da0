import { LIMITS } from '../../domain/core/limits.ts';
import { BOUNDS, TABLE_SIZE } from '../../domain/tournaments/settings.ts';
import { formatNumber, plural } from '../format.ts';
import type * as english from '../tournament.ts';

function ordinal(number: number): string {
  return `${number}${number === 1 ? 'er' : 'e'}`;
}

/** A to Z, then numbers. */
function groupLetter(group: number): string {
  return group < 26 ? String.fromCharCode(65 + group) : String(group + 1);
}

export const tournamentText: typeof english.tournamentText = {
  title: 'Tournois',
  all: 'Tous les tournois',
  formats: {
    roundRobin: 'Poule unique',
    singleElimination: 'Élimination directe',
    doubleElimination: 'Double élimination',
    swiss: 'Système suisse',
    rotating: 'Partenaires tournants',
    groups: 'Poules et phase finale',
  },
  statuses: {
    planned: 'Prévu',
    running: 'En cours',
    finished: 'Terminé',
    archived: 'Archivé',
    deleted: 'Supprimé',
  },
  criteria: {
    matchPoints: 'Points de match',
    buchholz: 'Buchholz',
    sets: 'Manches gagnées',
    points: 'Points marqués',
    difference: 'Différence de points',
    miniTable: 'Face-à-face',
    seed: 'Tête de série',
  },
  entrants: (count: number): string => plural(count, { one: '# inscrit', other: '# inscrits' }),
  progress: (done: number, total: number): string =>
    `${plural(done, { one: '# joué', other: '# joués' })} sur ${formatNumber(total)}`,
  ordinal,
  record: (won: number, drawn: number, lost: number): string =>
    drawn > 0 ? `${won}–${drawn}–${lost}` : `${won}–${lost}`,

  round: (round: number): string => `Tour ${round}`,
  group: (group: number): string => `Poule ${groupLetter(group)}`,
  court: (court: number): string => `Terrain ${court}`,
  whenFree: (court: number): string => `Terrain ${court}, dès que libre`,
  turn: (turn: number): string => `${ordinal(turn)} passage`,
  // French counts a round's matches, not its entrants: a round of 32 is "16e de finale".
  knockoutRound: (matches: number): string =>
    ({ 1: 'Finale', 2: 'Demi-finale', 4: 'Quart de finale' })[matches] ?? `${matches}e de finale`,
  stages: {
    winners: 'Gagnants',
    losers: 'Perdants',
    playIn: 'Barrage',
    third: 'Petite finale',
    final: 'Grande finale',
    reset: 'Finale décisive',
  },
  bracketRound: (bracket: string, round: number | null): string =>
    `${round === null ? 'Finale' : `Tour ${round}`} des ${bracket.toLowerCase()}`,
  match: (number: number): string => `Match ${number}`,
  from: {
    winner: (match: number): string => `Gagnant du match ${match}`,
    loser: (match: number): string => `Perdant du match ${match}`,
  },
  groupPlace: (place: number, group: number): string =>
    `${ordinal(place)} de la poule ${groupLetter(group)}`,
  ifNeeded: 'Si besoin',
  bye: 'Exempt',
  versus: (home: string, away: string): string => `${home} contre ${away}`,
  results: { forfeit: 'Forfait', walkover: 'Sur retrait', bye: 'Exempt' },
  bothForfeited: 'Double forfait',
  live: 'En cours',
  withdrew: 'Retrait',

  voidTitle: (count: number): string =>
    plural(count, { one: '# match sera invalidé', other: '# matchs seront invalidés' }),
  voidHelp:
    'Un match invalidé ne compte ni au classement ni pour les cotes, et peut être rejoué. Il le reste tant que vous ne le rétablissez pas, ce qui est possible quand ses deux camps se retrouvent.',
  voidConfirm: 'Modifier et invalider',

  problems: {
    tooFew: `Un tournoi demande au moins ${BOUNDS.entrants.min} inscrits.`,
    tooMany: `Un tournoi compte au plus ${BOUNDS.entrants.max} inscrits.`,
    tooFewToRotate: `Il faut au moins ${TABLE_SIZE} joueurs pour faire tourner les partenaires.`,
    groupsTooSmall: 'Il faut au moins 2 inscrits par poule. Choisissez moins de poules.',
    badAdvance:
      'Il faut au moins 2 qualifiés en tout, et pas plus par poule que n’en compte la plus petite.',
    ratingsWithheld:
      'Les cotes sont indisponibles, car des données nécessaires sont illisibles. Choisissez un autre ordre, ou voyez le classement du club.',
    badLineup: `Une équipe compte de 1 à ${LIMITS.playersPerSide} joueurs.`,
    singlesOnly: 'Avec des partenaires tournants, l’inscription est individuelle.',
    enteredTwice: 'L’une de ces personnes est déjà inscrite, peut-être sous un autre nom.',
    started: 'Le tirage est fait\u00a0: cela ne peut plus changer.',
    notStarted: 'Le tournoi n’a pas commencé.',
    finished: 'Le tournoi est terminé.',
    hasMatches: 'Le tirage ne peut plus être refait une fois un match commencé.',
    noByeLeft: 'Il ne reste aucune place libre au premier tour pour une inscription tardive.',
    noRoundLeft: 'Il ne reste aucun tour à jouer. Ajoutez-en d’abord un dans les réglages.',
    knockoutBegun: 'La phase finale a commencé\u00a0: plus personne ne peut rejoindre une poule.',
    roundOpen: 'Il faut d’abord un résultat pour chaque match de ce tour.',
    roundBegun: 'Un match de ce tour a commencé\u00a0: ses appariements ne changent plus.',
    beforeFeeder: 'Un match dont celui-ci dépend a lieu à un tour ultérieur. Déplacez-le d’abord.',
    afterNext: 'Le match qui découle de celui-ci a lieu à un tour antérieur. Déplacez-le d’abord.',
    entrantBooked: 'L’un de ces camps a un autre match à cette heure.',
    courtBooked: 'Ce terrain est pris par un autre match à cette heure.',
    noSuchPlace: 'Ce tour ou ce terrain n’existe pas.',
    gone: 'Cela avait changé entre-temps\u00a0: rien n’a été enregistré. L’affichage est maintenant à jour.',
    impossible: 'Ces camps ne peuvent pas s’affronter à ce jeu. Vérifiez leurs joueurs.',
    unreadable: 'Impossible d’enregistrer ces réglages. Vérifiez les règles et les nombres.',
  },
};
