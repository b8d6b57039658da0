import type * as english from '../install.ts';

export const installText: typeof english.installText = {
  title: 'Installer Fifty',
  iosSteps: [
    'Touchez le bouton Partager dans la barre du navigateur.',
    'Faites défiler et choisissez «\u00a0Sur l’écran d’accueil\u00a0».',
    'Ouvrez Fifty une fois depuis sa nouvelle icône, tant que vous avez du réseau.',
  ],
  iosNote:
    'Installez avant de jouer\u00a0: l’appli installée ne voit pas les parties saisies dans Safari, et Safari efface un site non visité depuis une semaine. Une sauvegarde, dans Réglages, permet de transférer les parties.',
  otherSteps: [
    'Ouvrez le menu du navigateur.',
    'Choisissez «\u00a0Installer l’application\u00a0», «\u00a0Ajouter à l’écran d’accueil\u00a0» ou «\u00a0Ajouter au Dock\u00a0».',
  ],
  otherNote:
    'Si votre navigateur ne le propose pas, ajoutez cette page aux favoris. Elle fonctionne quand même hors ligne.',
};
