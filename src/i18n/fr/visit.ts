import type * as english from '../en/visit.ts';

export const visitText: typeof english.visitText = {
  loading: 'Chargement…',
  unreachable: 'Le club est injoignable',
  tryAgain: 'Réessayer',
  outOfDate: 'Cette page n’est peut-être plus à jour\u00a0: le serveur ne répond pas.',
  keepScore: 'Compter les points',
  noClub: 'Club introuvable',
  noClubHelp:
    'Vérifiez l’adresse. Si le club est privé et que vous en êtes membre, connectez-vous.',
  noClubOfYours:
    'Vérifiez l’adresse. Si le club est privé, demandez une invitation à un organisateur.',
  membersOnly: 'Réservé aux membres',
  membersOnlyHelp: 'Si vous êtes membre de ce club, connectez-vous pour voir cette page.',
  askToJoin: 'Pour rejoindre ce club, demandez une invitation à un organisateur.',
  cannotKeep:
    'Vous voyez les pages des visiteurs, car ce navigateur ne laisse rien enregistrer à Fifty.',
  missingHelp: 'L’adresse est peut-être fausse ou ancienne.',
  noGamesHelp: 'Les résultats apparaissent ici dès que le club joue.',
  noTournamentsHelp: 'Ils apparaissent ici dès que le club en prévoit un.',
  overview: 'Aperçu',
  notStarted: 'Pas encore commencé',
  betweenRounds: 'En attente du prochain tour',
};
