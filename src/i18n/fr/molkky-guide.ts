import type * as english from '../molkky-guide.ts';

export const molkkyGuideText: typeof english.molkkyGuideText = {
  title: 'Comment jouer au Mölkky',
  formation: 'Mise en place',
  formationHelp:
    'Serrez les douze quilles comme ceci, la 1 et la 2 face à vous, à environ 3,5 mètres de la ligne de lancer.',
  formationLabel:
    'Quilles depuis le premier rang\u00a0: 1, 2\u00a0; puis 3, 10, 4\u00a0; puis 5, 11, 12, 6\u00a0; puis 7, 9, 8',
  throwingLine: 'Ligne de lancer',
  printBlank: 'Imprimer une feuille vierge',
  blankSheet: 'Feuille de marque de Mölkky',
  blankSheetHelp:
    'Notez chaque lancer, et le total à côté. 50 pile gagne\u00a0; au-delà, on retombe à 25.',
  sections: [
    {
      heading: 'Les points',
      points: [
        'À tour de rôle, lancez le bâton par en dessous.',
        'Une seule quille tombée rapporte son numéro. Plusieurs rapportent leur nombre. Une quille appuyée sur une autre ou sur le bâton n’est pas tombée.',
        'Relevez chaque quille là où elle est tombée.',
        'À 50 pile, vous gagnez aussitôt. Au-delà, vous retombez à 25\u00a0; ce n’est pas un raté.',
        'Trois ratés de suite vous éliminent. Le dernier camp en jeu gagne.',
      ],
    },
    {
      heading: 'Les fautes',
      points: [
        'Faute de pied (mordu)\u00a0: le lancer ne rapporte rien et compte comme un raté. Un score de 37 ou plus retombe à 25.',
        'Hors tour\u00a0: le lancer est annulé, et un score de 37 ou plus retombe à 25. Ce n’est pas un raté, et le tour ne change pas.',
        'Pénalité\u00a0: le score passe à 25. En dessous de 25, vous choisissez de l’y porter ou de le garder.',
      ],
    },
    {
      heading: 'Les places',
      points: [
        'D’abord le vainqueur, puis les camps encore en jeu selon leur score, puis les éliminés, du dernier sorti au premier. À score égal, la place est partagée.',
      ],
    },
    {
      heading: 'En compétition',
      points: [
        'Les équipiers lancent dans un ordre fixe, modifiable entre les manches. Les ratés de suite se comptent par équipe.',
        'Un camp éliminé marque 0 pour la manche, et le dernier camp en jeu 50.',
        'Mauvais équipier\u00a0: un raté, et 37 ou plus retombe à 25. Mauvais camp\u00a0: comme hors tour, et son prochain lancer est sauté et compté raté.',
        'Un temps dépassé, un bâton lâché ou une absence est un simple raté. Le chrono de lancer ne fait qu’avertir.',
        'Quand une manche atteint sa limite de tours ou de minutes, on finit le tour et le meilleur score l’emporte.',
        'Les camps commencent à tour de rôle. Celui qui a le plus de points commence la manche décisive.',
      ],
    },
    {
      heading: 'Mölkkout',
      points: [
        'Alignez les quilles 6, 4, 12, 10 et 8, et replacez-les après chaque lancer. Les points se comptent comme d’habitude, et le meilleur total gagne.',
        'En individuel, l’ordre est A BB A\u00a0; par équipes de deux ou quatre, A BB AA BB A\u00a0; de trois, A BB AA B. Tant qu’il y a égalité, chacun relance une fois.',
      ],
    },
  ],
};
