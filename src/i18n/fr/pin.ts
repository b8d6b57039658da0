import type * as english from '../pin.ts';

const resetWord = 'retirer';

export const pinText: typeof english.pinText = {
  title: 'Code organisateur',
  pin: 'Code',
  confirm: 'Valider',
  wrong: 'Ce n’est pas le bon code. Rien n’a été modifié.',
  noSecurity:
    'Le code évite les accidents sur un téléphone partagé. Ce n’est pas une sécurité\u00a0: quiconque tient le téléphone peut le retirer.',
  asksFor:
    'Il est demandé pour régler le club, renommer, fusionner, supprimer, et modifier un résultat après cinq minutes.',
  forgot: 'Code oublié\u00a0?',
  forgotHelp:
    'Vous pouvez le retirer et en définir un autre dans Réglages. Aucune partie n’est perdue.',
  resetWord,
  resetLabel: `Tapez «\u00a0${resetWord}\u00a0» pour confirmer`,
  typeResetWord: `Tapez d’abord le mot «\u00a0${resetWord}\u00a0».`,
  set: 'Définir un code',
  change: 'Changer le code',
  remove: 'Retirer le code',
  save: 'Enregistrer le code',
  newPin: 'Nouveau code',
  repeat: 'Répétez-le',
  malformed: 'Un code compte de 4 à 12 chiffres.',
  mismatch: 'Les deux codes sont différents.',
  notKept:
    'Ce navigateur n’a pas pu garder le code. Il faut une adresse https et le stockage activé.',
  saved: 'Le code est défini.',
  removed: 'Le code est retiré.',
};
