import type * as english from '../kocurme-guide.ts';

export const kocurmeGuideText: typeof english.kocurmeGuideText = {
  title: 'So spielt man Köçürme',
  intro:
    'Jede Seite hat sechs Mulden mit je vier Steinen und ein Lager. In diesen Bildern gehören dir die vordere Reihe und das Lager rechts. Das vollere Lager gewinnt; 24 zu 24 ist unentschieden.',
  becomes: 'wird zu',
  before: (lesson: string): string => `${lesson}: das Brett vor dem Zug`,
  after: (lesson: string): string => `${lesson}: das Brett nach dem Zug`,
  lessons: {
    sowing: {
      heading: 'Säen',
      text: 'Spiel eine deiner Mulden. Ein Stein bleibt liegen, die übrigen kommen einzeln gegen den Uhrzeigersinn in die nächsten Felder, nur nicht ins gegnerische Lager. Ein einzelner Stein zieht ein Feld weiter.',
    },
    extra: {
      heading: 'Noch ein Zug',
      text: 'Fällt der letzte Stein in dein Lager, ziehst du noch einmal.',
    },
    even: {
      heading: 'Gerade Mulde fangen',
      text: 'Bringt der letzte Stein eine gegnerische Mulde auf eine gerade Zahl, fängst du alle Steine darin.',
    },
    empty: {
      heading: 'Gegenüber fangen',
      text: 'Fällt der letzte Stein in eine leere eigene Mulde, der Steine gegenüberliegen, fängst du ihn und diese Steine.',
    },
    end: {
      heading: 'Das Ende',
      text: 'Das Spiel endet, wenn eine Reihe leer ist. Wem diese Reihe gehört, bekommt alle übrigen Steine.',
    },
  },
};
