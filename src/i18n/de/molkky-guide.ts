import type * as english from '../molkky-guide.ts';

export const molkkyGuideText: typeof english.molkkyGuideText = {
  title: 'So spielt man Mölkky',
  formation: 'Aufstellung',
  formationHelp:
    'Stell die zwölf Hölzer so wie hier dicht zusammen, 1 und 2 zu dir, etwa 3,5 Meter von der Wurflinie entfernt.',
  formationLabel:
    'Hölzer ab der vordersten Reihe: 1, 2; dann 3, 10, 4; dann 5, 11, 12, 6; dann 7, 9, 8',
  throwingLine: 'Wurflinie',
  printBlank: 'Leeren Spielzettel drucken',
  blankSheet: 'Mölkky-Spielzettel',
  blankSheetHelp:
    'Notiere jeden Wurf und daneben die Summe. Genau 50 gewinnt; über 50 geht es zurück auf 25.',
  sections: [
    {
      heading: 'Zählweise',
      points: [
        'Werft das Wurfholz reihum von unten.',
        'Fällt ein Holz, zählt seine Zahl. Fallen mehrere, zählt ihre Anzahl. Ein Holz, das auf einem anderen oder auf dem Wurfholz liegt, ist nicht gefallen.',
        'Stell jedes gefallene Holz dort wieder auf, wo es liegt.',
        'Genau 50 gewinnt sofort. Kommst du darüber, fällst du auf 25 zurück; das ist kein Fehlwurf.',
        'Nach drei Fehlwürfen in Folge scheidest du aus. Wer als Letztes übrig bleibt, gewinnt.',
      ],
    },
    {
      heading: 'Fehler',
      points: [
        'Übertritt: Der Wurf bringt nichts und ist ein Fehlwurf. Ab 37 Punkten geht es zurück auf 25.',
        'Außer der Reihe: Der Wurf ist ungültig, und ab 37 Punkten geht es zurück auf 25. Es ist kein Fehlwurf, und wer dran war, bleibt dran.',
        'Strafe: Der Stand wird auf 25 gesetzt. Unter 25 wählst du, ob er gesetzt wird oder bleibt.',
      ],
    },
    {
      heading: 'Plätze',
      points: [
        'Vorn steht, wer gewonnen hat. Es folgen nach Punkten alle, die noch im Spiel sind, dann die Ausgeschiedenen: je später, desto besser. Bei gleichen Punkten wird der Platz geteilt.',
      ],
    },
    {
      heading: 'Wettkampf',
      points: [
        'Im Team wird in fester Reihenfolge geworfen; zwischen den Sätzen darf sie wechseln. Fehlwürfe in Folge zählen für das ganze Team.',
        'Einer ausgeschiedenen Seite werden für den Satz 0 Punkte angerechnet, der letzten verbliebenen 50.',
        'Falsches Teammitglied: Fehlwurf, und ab 37 geht es zurück auf 25. Falsche Seite: wie außer der Reihe, und ihr nächster Wurf entfällt als Fehlwurf.',
        'Zeitfehler, ein fallen gelassenes Wurfholz oder Abwesenheit sind einfache Fehlwürfe. Die Wurfuhr warnt nur.',
        'Sind die Runden oder Minuten eines Satzes um, wird die Runde zu Ende gespielt, und die höchste Punktzahl gewinnt ihn.',
        'Der Anwurf wechselt reihum. Einen Entscheidungssatz beginnt die Seite mit den bisher meisten Punkten.',
      ],
    },
    {
      heading: 'Mölkkout',
      points: [
        'Stell die Hölzer 6, 4, 12, 10 und 8 in eine Linie und nach jedem Wurf wieder zurück. Gezählt wird wie sonst; die höhere Summe gewinnt.',
        'Im Einzel wird A BB A geworfen, in Zweier- und Viererteams A BB AA BB A, in Dreierteams A BB AA B. Solange es gleich steht, werfen alle noch einmal.',
      ],
    },
  ],
};
