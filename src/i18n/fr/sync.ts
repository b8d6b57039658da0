import { SYNC_LIMITS } from '../../domain/records/sync/limits.ts';
import type * as english from '../en/sync.ts';
import { plural } from '../format.ts';

const changes = (count: number): string =>
  plural(count, { one: '# modification', other: '# modifications' });

export const syncText: typeof english.syncText = {
  states: {
    saved: 'Enregistré',
    waiting: 'En attente',
    held: 'Retenu',
  },
  allSaved: 'Tout ce qui est sur ce téléphone est au club.',
  unsent: (count: number): string =>
    `Sur ce téléphone, pas encore envoyé\u00a0: ${changes(count)}.`,
  catchingUp: 'Recherche des nouveautés du club…',
  sending: 'Envoi au club…',
  fetching: 'Récupération des parties du club…',
  problems: {
    noSignal: 'Pas de réseau. Continuez à jouer\u00a0: vos parties partiront à son retour.',
    serverFails:
      'Le serveur ne répond pas pour l’instant. Continuez à jouer\u00a0: Fifty réessaie tout seul.',
    loggedOut:
      'Reconnectez-vous pour envoyer vos parties. D’ici là, elles restent sur ce téléphone.',
    otherAccount:
      'Ces parties appartiennent à un autre compte. Connectez-vous avec celui-ci pour les envoyer.',
    notMember:
      'Vous n’êtes plus membre, ou le club n’existe plus. Ce qui n’a pas été envoyé reste sur ce téléphone.',
    appIsOlder:
      'Le serveur est plus récent que cette appli. Continuez à jouer, et mettez Fifty à jour pour synchroniser.',
    serverIsOlder:
      'Le serveur est plus ancien que cette appli. Continuez à jouer\u00a0: vos parties partiront après sa mise à jour.',
  },
  logIn: 'Se connecter',
  details: 'Détails',
  tryNow: 'Réessayer',
  downloadUnsent: 'Télécharger ce qui n’est pas envoyé',
  useOwnAccount: 'Continuer avec mon compte',
  members: 'Membres',
  switchSpace: 'Changer de club',
  forOrganisers: 'Réservé aux organisateurs',
  onlyOrganisers: 'Seul un organisateur du club peut le faire.',
  tooLarge: `Un club accepte au plus ${SYNC_LIMITS.changeBytes / 1e6} Mo à la fois. Apportez-le en plusieurs fois.`,
  by: (name: string): string => `par ${name}`,
};

export const heldText: typeof english.heldText = {
  title: 'Modifications retenues',
  none: 'Rien n’est retenu',
  noneHelp:
    'Une correction tardive, ou un second résultat pour un match, attend ici un organisateur.',
  forYou: (count: number): string => `En attente de votre décision\u00a0: ${changes(count)}.`,
  yours: (count: number): string =>
    `En attente d’un organisateur\u00a0: ${changes(count)} de votre part.`,
  review: 'Examiner',
  help: 'Elles ne comptent pas tant qu’un organisateur ne les a pas acceptées.',
  reasons: {
    late: 'Une modification d’un résultat terminé',
    role: 'Une modification réservée à un organisateur',
    clash: 'Un second résultat pour un même match',
    twice:
      'Un import qui en répète peut-être un autre. Rejetez-le et réimportez le fichier pour n’ajouter que les nouveautés.',
    scorer: 'Des saisies d’un téléphone qui ne marquait pas cette partie',
    court: 'Une partie marquée avec la carte d’un autre terrain',
    revoked: 'Une partie marquée avec une carte révoquée',
    over: 'Une partie marquée avec une carte, après la fin du tournoi',
    offered: 'D’un téléphone, après la restauration du serveur',
    invalid: 'Une modification que les règles refusent',
    full: `Plus que ne contient un club\u00a0: ${SYNC_LIMITS.players} joueurs et ${SYNC_LIMITS.matches} parties`,
  },
  countsNow: 'Compte actuellement',
  proposed: 'Retenu',
  deleted: 'Supprimée',
  inPlay: 'Encore en cours',
  kinds: {
    match: 'Parties',
    player: 'Joueurs',
    tournament: 'Tournois',
    import: 'Imports',
    club: 'Réglages',
  },
  accept: 'Accepter',
  acceptAll: 'Tout accepter de la restauration',
  discard: 'Rejeter',
  acceptTitle: 'Compter plutôt ce résultat\u00a0?',
  acceptHelp: 'L’autre résultat est alors annulé, ainsi que tout match ultérieur qui en découle.',
  discardTitle: 'Rejeter cette modification\u00a0?',
  discardHelp:
    'Elle est supprimée pour de bon, y compris du téléphone de son auteur. Vous pouvez d’abord la télécharger.',
};

export const bringText: typeof english.bringText = {
  title: 'Apporter les parties de ce téléphone',
  help: 'Le club reçoit une copie, et ce téléphone garde la sienne. Recommencer n’ajoute que les nouveautés.',
  gamesOnly:
    'Vous apportez des parties et de nouveaux joueurs. Un organisateur devra peut-être les accepter.',
  willGet: (counts: string): string => `Le club reçoit\u00a0: ${counts}.`,
  leftOut: (count: number): string =>
    plural(count, {
      one: '# élément est illisible ou contraire aux règles, et reste sur ce téléphone.',
      other: '# éléments sont illisibles ou contraires aux règles, et restent sur ce téléphone.',
    }),
  bring: 'Les apporter',
  notNow: 'Pas maintenant',
  nothing: 'Rien à apporter',
  nothingHelp: 'Le club a déjà toutes les parties de ce téléphone.',
  done: 'Elles sont au club',
  doneHelp: 'Les autres membres les recevront dès qu’il y aura du réseau.',
  toRankings: 'Voir le classement',
  unreadable:
    'Les parties de ce téléphone n’ont pas pu être lues. Ouvrez-les une fois, puis réessayez.',
};
