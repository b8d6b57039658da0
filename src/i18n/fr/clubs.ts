import { CLUB_LIMITS } from '../../domain/core/club-api.ts';
import type * as english from '../en/clubs.ts';
import { plural } from '../format.ts';

export const clubsText: typeof english.clubsText = {
  clubs: 'Clubs',
  clubsHelp: 'Un club, sur le téléphone de chaque membre.',
  thisPhone: 'Ce téléphone',
  thisPhoneHelp: 'Les parties qui restent sur cet appareil',
  noClubs:
    'Pour rejoindre un club, ouvrez le lien d’invitation d’un organisateur. Ou créez le vôtre.',
  newClub: 'Nouveau club',
  clubName: 'Nom du club',
  address: 'Adresse',
  addressHelp: (address: string): string =>
    `Le club sera à l’adresse ${address}. Elle ne pourra plus changer.`,
  isPublic: 'Public',
  publicHelp:
    'Tout le monde peut voir les classements, profils et tournois d’un club public, avec le nom des joueurs.',
  createClub: 'Créer le club',
  logInFirst: 'Il faut un compte. Après la connexion, vous reviendrez ici.',
  invitation: 'Invitation',
  invited: 'Ce club vous invite.',
  joinHelp:
    'Vous aurez les parties et les cotes du club sur ce téléphone, et pourrez marquer les points. Ses membres voient votre nom, et ses organisateurs votre e-mail.',
  join: 'Rejoindre',
  tryAgain: 'Réessayer',
  members: 'Membres',
  memberCount: (count: number): string => plural(count, { one: '# membre', other: '# membres' }),
  role: 'Rôle',
  roles: { member: 'Membre', organiser: 'Organisateur', owner: 'Propriétaire' },
  roleHelp: {
    member: 'Marque les points, et a cinq minutes pour corriger ses parties.',
    organiser: 'Gère aussi les joueurs, les tournois et les invitations, et modifie tout résultat.',
    owner: 'Attribue aussi les rôles, rend le club public ou privé, et peut le supprimer.',
  },
  manage: (name: string): string => `Rôle ou retrait\u00a0: ${name}`,
  removeOne: (name: string): string => `Retirer\u00a0: ${name}`,
  remove: 'Retirer du club',
  removeHelp:
    'Son téléphone ne reçoit plus rien du club, et ses résultats restent. Pour revenir, il faudra une nouvelle invitation.',
  invite: 'Inviter',
  inviteHelp: `Toute personne qui a un lien peut devenir membre, pendant ${CLUB_LIMITS.invitationDays} jours. Chaque copie ou code est un nouveau lien.`,
  copyInvitation: 'Copier le lien d’invitation',
  copyLink: 'Copier le lien',
  copied: 'Le lien est copié.',
  showCode: 'Afficher le code QR',
  codeOf: (club: string): string => `Code QR d’une invitation\u00a0: ${club}`,
  openInvitations: 'Invitations en cours',
  validUntil: (day: string, time: string): string => `Lien jusqu’au ${day}, ${time}`,
  withdraw: (link: string): string => `Retirer\u00a0: ${link}`,
  you: 'Vous',
  playingAs: (name: string): string => `Votre joueur\u00a0: ${name}`,
  claimHelp:
    'Si vous avez déjà joué ici, choisissez ce joueur pour retrouver ses parties et sa cote.',
  whichPlayer: 'Quel joueur êtes-vous\u00a0?',
  findPlayer: 'Chercher un joueur',
  noSuchPlayer: 'Aucun joueur libre ne porte ce nom.',
  games: (count: number): string => plural(count, { one: '# partie', other: '# parties' }),
  pickPlayer: 'Choisissez d’abord un joueur.',
  thatIsMe: 'C’est moi',
  organiserConfirms: 'Cela compte dès qu’un organisateur l’a confirmé.',
  claimWaits: (name: string): string => `En attente d’un organisateur\u00a0: ${name}`,
  takeBack: 'Annuler la demande',
  claims: 'Est-ce exact\u00a0?',
  claimsHelp: 'Si vous confirmez, le membre reçoit les parties et la cote de ce joueur.',
  saysIs: (member: string, player: string): string =>
    `${member} dit\u00a0: «\u00a0Je suis ${player}.\u00a0»`,
  confirm: 'Confirmer',
  decline: 'Refuser',
  showPartners: 'Montrer mes duos sur mon profil public',
  showPartnersHelp:
    'Un duo n’apparaît que dans un club public, et si les deux joueurs l’ont activé.',
  leave: 'Quitter le club',
  leaveHelp:
    'Vos résultats restent au club, et ses données sont retirées de cet appareil. Pour revenir, il faudra une invitation.',
  onlyOwner: 'Pour quitter le club, nommez d’abord un autre propriétaire.',
  theClub: 'Le club',
  deleteClub: 'Supprimer le club',
  deleteHelp:
    'Toutes ses parties, ses joueurs et ses tournois sont effacés du serveur, pour tous les membres. C’est irréversible. Pour en garder une copie, faites d’abord une sauvegarde dans les réglages.',
  typeToDelete: (address: string): string => `Saisissez l’adresse du club\u00a0: ${address}`,
  typedOther: 'Ce n’est pas l’adresse du club.',
  notAMember: 'Le compte connecté n’est pas dans ce club, ou le club est supprimé.',
  removeFromDevice: 'Retirer de cet appareil',
  notSent: 'Pas encore envoyé',
  notSentHelp:
    'Continuer retire les données du club de cet appareil, et ces modifications ne sont pas arrivées au serveur. Téléchargez-les pour les garder\u00a0: le fichier se restaure dans les réglages.',
  unsentIn: (club: string, count: number): string =>
    `${club}\u00a0: ${plural(count, { one: '# modification', other: '# modifications' })}`,
  download: 'Télécharger',
  notRead: 'Impossible de les lire sur cet appareil.',
  removeAnyway: 'Retirer et continuer',
  resultsStay: 'Dans vos clubs, vos résultats restent\u00a0:',
  asStandIn: (name: string): string => `Sous «\u00a0${name}\u00a0»`,
  asStandInHelp: 'Votre nom, votre emoji et votre photo y sont aussi effacés.',
  underName: 'Sous mon nom',
};
