import type * as english from '../euchre-guide.ts';

export const euchreGuideText: typeof english.euchreGuideText = {
  title: 'Compter les points au Euchre',
  sections: [
    {
      heading: 'Les sièges',
      points: [
        'Inscrivez les quatre joueurs dans leur ordre autour de la table. Les sièges 1 et 3 sont les Impairs, 2 et 4 les Pairs.',
        'Le siège 1 brasse en premier, puis la brasse tourne à chaque main. Touchez «\u00a0Brasse\u00a0» pour la donner à quelqu’un d’autre.',
      ],
    },
    {
      heading: 'Une main',
      points: [
        'Touchez l’équipe qui a fait l’atout, puis le résultat de la main.',
        'Les preneurs marquent 1 point pour trois ou quatre levées, 2 pour les cinq, et 4 pour les cinq en solo.',
        'Avec moins de trois levées, c’est un euchre\u00a0: la défense marque 2 points.',
      ],
    },
    {
      heading: 'La fin',
      points: [
        'Une partie se joue jusqu’à un objectif, 10 en général, ou en un nombre fixe de mains.',
        'À mains fixes, le meilleur score gagne, qu’il atteigne 10 ou non. À scores égaux, la partie est nulle.',
      ],
    },
  ],
};
