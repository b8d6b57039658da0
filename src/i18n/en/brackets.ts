/** Upper, lower and consolation brackets, and matches for places. */
export const bracketText = {
  tiers: { upper: 'Upper bracket', lower: 'Lower bracket' },
  consolation: 'Consolation bracket',
  place: (_place: number, ordinal: string): string => `${ordinal} place`,
  places: (first: number, last: number): string => `Places ${first}–${last}`,
  fromGroups: 'From the groups',
  loserIfFirst: (match: number): string => `Loser of match ${match}, if it is their first`,
  toLower: '(goes to the lower bracket)',
  lowerHelp: 'Ringed places go to the lower bracket.',
  part: (title: string, part: number, parts: number): string =>
    `${title}, part ${part} of ${parts}`,
};

export const bracketFormText = {
  noLower: 'None',
  allOthers: 'All the others',
  nextOfEach: (count: number): string => `Next ${count} per group`,
  sizes: (upper: number, lower: number): string =>
    `An upper bracket of ${upper} and a lower bracket of ${lower}.`,
  tooFewLeft: 'Too few are left for a lower bracket. Let fewer advance from each group.',
  consolationHelp: 'For those who lose their first knockout match, also after a bye.',
  places: 'Play for places',
  noPlaces: 'No',
  top: (count: number): string => `Top ${count}`,
  everyPlace: 'Every place',
  placesHelp: 'Those who lose play on, and places that are not played for are shared.',
  byesByRecord: 'Byes to the best records',
  byesHelp: 'A knockout with byes is drawn when every group has ended.',
};
