import type * as english from '../euchre-setup.ts';

export const euchreSetupText: typeof english.euchreSetupText = {
  length: 'Durée de la partie',
  kinds: {
    target: { label: 'Avec objectif', detail: 'La première équipe à l’atteindre gagne' },
    hands: { label: 'Mains fixes', detail: 'Comme en club\u00a0; égalité possible' },
  },
  numbers: { target: 'Objectif', hands: 'Mains' },
  outOfRange: (least: number, most: number): string =>
    `La durée doit être un entier de ${least} à ${most}.`,
  seating: 'Le Euchre se joue à quatre, dans l’ordre des sièges\u00a0: 1 et 3 contre 2 et 4.',
};
