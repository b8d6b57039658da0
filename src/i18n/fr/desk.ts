import type * as english from '../en/desk.ts';
import { plural } from '../format.ts';

export const checkInText: typeof english.checkInText = {
  title: 'Pointage',
  open: 'Pointer les présents',
  count: (here: number, all: number): string => `Présents\u00a0: ${here} sur ${all}`,
  onlyMissing: 'Masquer les présents',
  noneFound: 'Personne n’est inscrit sous ce nom.',
  allHere: 'Tout le monde est là.',
  missingTitle: (count: number): string =>
    plural(count, {
      one: '# inscrit n’a pas été pointé',
      other: '# inscrits n’ont pas été pointés',
    }),
  without: {
    label: 'Commencer sans les absents',
    detail: 'Une inscription tardive reste possible',
  },
  withAll: { label: 'Commencer avec tout le monde', detail: 'Les absents restent dans le tirage' },
  dropped: (count: number): string =>
    plural(count, {
      one: '# absent a été retiré du tirage',
      other: '# absents ont été retirés du tirage',
    }),
  noShows: 'Absents',
  cameAfterAll: 'Présence pointée sur un autre téléphone',
  admit: 'Intégrer',
};

export const timetableText: typeof english.timetableText = {
  startTime: 'Heure de début',
  matchMinutes: 'Minutes par match',
  restMinutes: 'Repos minimal, en minutes',
  call: {
    court: 'Appeler les matchs sur les terrains libres',
    table: 'Appeler les matchs aux tables libres',
  },
  callHelp: 'Sinon, chaque match garde la place que le tirage lui a donnée.',
  firstFree: { court: 'Premier terrain libre', table: 'Première table libre' },
  notCalled: 'Non appelé',
  anyCourt: 'libre',
  about: (time: string): string => `vers ${time}`,
  restsUntil: (time: string): string => `repos jusqu’à ${time}`,
  finish: (time: string): string => `Fin prévue vers ${time}`,
  takes: (length: string): string => `Durée d’environ ${length}.`,
  takesUntil: (length: string, time: string): string =>
    `Durée d’environ ${length}, fin vers ${time}.`,
  nextHelp: 'L’ordre probable. Il peut changer au fil des résultats.',
  waitForCall: 'Le prochain s’affichera ici dès qu’il sera appelé. Il faut pour cela du réseau.',
};
