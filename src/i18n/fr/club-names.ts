import type * as english from '../club-names.ts';

export const namesText: typeof english.namesText = {
  who: (name: string): string => `Qui est «\u00a0${name}\u00a0»\u00a0?`,
  takenAs: (typed: string, name: string): string => `«\u00a0${typed}\u00a0» désigne ${name}.`,
  somebodyNew: 'Une nouvelle personne',
  somebodyElse: 'Quelqu’un d’autre',
  formerly: (names: string): string => `Auparavant ${names}`,
  lastPlayed: (date: string, others: string): string =>
    `Dernière partie le ${date}, avec ${others}`,
  joined: (date: string): string => `Ajout le ${date}\u00a0; aucune partie`,
  nowCalled: (typed: string, names: string): string =>
    `«\u00a0${typed}\u00a0» figure déjà au club, sous le nom ${names}.`,
  addAnother: 'Ajouter une autre personne de ce nom',
  shareName: 'Ce sont deux personnes',
};
