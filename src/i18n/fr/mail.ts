import type * as english from '../en/mail.ts';

export const mailText: typeof english.mailText = {
  confirm: {
    subject: 'Confirmez votre compte Fifty',
    before: 'Ouvrez ce lien pour confirmer votre adresse. Vous pourrez ensuite vous connecter.',
    after:
      'Le lien est valable 24 heures. Si vous n’avez pas demandé de compte, ne l’ouvrez pas\u00a0: il ne se passera rien.',
  },
  known: {
    subject: 'Vous avez déjà un compte Fifty',
    before:
      'Quelqu’un, sans doute vous, a voulu utiliser cette adresse pour un compte Fifty. Elle en a déjà un, et rien n’a été modifié. Connectez-vous ici\u00a0:',
    after:
      'Si vous avez oublié votre mot de passe, choisissez «\u00a0Mot de passe oublié\u00a0» sur cette page.',
  },
  reset: {
    subject: 'Choisissez un nouveau mot de passe Fifty',
    before: 'Ouvrez ce lien pour choisir un nouveau mot de passe.',
    after:
      'Le lien sert une fois, pendant une heure. Si vous ne l’avez pas demandé, ignorez ce message\u00a0: votre mot de passe ne change pas.',
  },
  move: {
    subject: 'Confirmez votre nouvelle adresse pour Fifty',
    before: 'Ouvrez ce lien pour faire de cette adresse celle de votre compte Fifty.',
    after:
      'Le lien est valable 24 heures. Si vous n’avez rien demandé, ne l’ouvrez pas\u00a0: il ne se passera rien.',
  },
  moved: {
    subject: 'Votre compte Fifty a une nouvelle adresse',
    before:
      'L’adresse de votre compte Fifty a été changée, et celle-ci ne permet plus de vous connecter. Votre compte est ici\u00a0:',
    after:
      'Si ce n’était pas vous, quelqu’un connaît votre mot de passe. Prévenez tout de suite la personne qui gère ce serveur.',
  },
};
