import type * as english from '../euchre-guide.ts';

export const euchreGuideText: typeof english.euchreGuideText = {
  title: 'So zählt man Euchre',
  sections: [
    {
      heading: 'Sitzordnung',
      points: [
        'Trag die vier Spieler so ein, wie sie am Tisch sitzen. Sitz 1 und 3 sind „Ungerade“, Sitz 2 und 4 „Gerade“.',
        'Sitz 1 gibt zuerst, dann wird nach jeder Hand reihum gegeben. Tippe auf „Geber“, wenn jemand anderes geben soll.',
      ],
    },
    {
      heading: 'Eine Hand',
      points: [
        'Tippe auf das Paar, das Trumpf angesagt hat, und dann auf den Ausgang der Hand.',
        'Die Ansager bekommen 1 Punkt für drei oder vier Stiche, 2 für alle fünf und 4 für alle fünf im Solo.',
        'Weniger als drei Stiche sind ein Euchre: Die Gegner bekommen 2 Punkte.',
      ],
    },
    {
      heading: 'Das Ende',
      points: [
        'Gespielt wird bis zu einem Ziel, meist 10, oder über eine feste Zahl von Händen.',
        'Bei fester Zahl gewinnt die höhere Punktzahl, ob 10 oder nicht. Gleichstand ist ein Unentschieden.',
      ],
    },
  ],
};
