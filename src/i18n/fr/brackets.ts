import type * as english from '../en/brackets.ts';

export const bracketText: typeof english.bracketText = {
  tiers: { upper: 'Tableau principal', lower: 'Tableau B' },
  consolation: 'Consolante',
  place: (_place: number, ordinal: string): string => `${ordinal} place`,
  places: (first: number, last: number): string => `Places ${first} à ${last}`,
  fromGroups: 'Issu des poules',
  loserIfFirst: (match: number): string => `Perdant du match ${match}, si c’est son premier`,
  toLower: '(va dans le tableau B)',
  lowerHelp: 'Les places cerclées vont dans le tableau B.',
  part: (title: string, part: number, parts: number): string =>
    `${title}, partie ${part} sur ${parts}`,
};

export const bracketFormText: typeof english.bracketFormText = {
  noLower: 'Aucun',
  allOthers: 'Tous les autres',
  nextOfEach: (count: number): string => `${count} par poule`,
  sizes: (upper: number, lower: number): string =>
    `Un tableau principal de ${upper} et un tableau B de ${lower}.`,
  tooFewLeft: 'Il reste trop peu de participants pour un tableau B. Qualifiez-en moins par poule.',
  consolationHelp:
    'Pour ceux qui perdent leur premier match à élimination, même après une exemption.',
  places: 'Places à jouer',
  noPlaces: 'Aucune',
  top: (count: number): string => `Top ${count}`,
  everyPlace: 'Toutes',
  placesHelp: 'Les perdants continuent à jouer. Les places non jouées sont partagées.',
  byesByRecord: 'Exempter les meilleurs bilans',
  byesHelp: 'Un tableau avec exempts est établi quand toutes les poules sont terminées.',
};
