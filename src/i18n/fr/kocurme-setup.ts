import type * as english from '../kocurme-setup.ts';

export const kocurmeSetupText: typeof english.kocurmeSetupText = {
  seating: 'En solo, vous affrontez l’ordinateur. À deux, vous jouez sur cet appareil.',
  level: 'Niveau de l’ordinateur',
  levelHelp: {
    easy: 'L’ordinateur est souvent distrait',
    medium: 'Il prévoit quelques coups',
    hard: 'Il calcule aussi loin que possible en une seconde',
  },
  computerStarts: 'L’ordinateur commence',
  bothStores: 'Semer dans les deux greniers',
  bothStoresHelp: 'Sinon, on saute le grenier adverse.',
  clock: 'Pendule',
  clockHelp: 'Qui épuise son temps perd.',
  numbers: { minutes: 'Minutes par camp', increment: 'Secondes en plus par coup' },
  timeControl: (minutes: number, increment: number): string => `${minutes} min + ${increment} s`,
  noClock: 'Sans pendule',
  outOfRange: (what: string, least: number, most: number): string =>
    `«\u00a0${what}\u00a0» doit être un entier de ${least} à ${most}.`,
};
