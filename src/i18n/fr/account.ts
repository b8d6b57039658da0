import { CLUB_LIMITS } from '../../domain/core/club-api.ts';
import { LIMITS } from '../../domain/core/limits.ts';
import { ONLINE_LIMITS } from '../../domain/core/online-limits.ts';
import { PASSWORD_LENGTH } from '../../domain/core/password.ts';
import { SYNC_LIMITS, WATCH_LIMITS } from '../../domain/records/sync/limits.ts';
import type * as english from '../en/account.ts';
import { plural } from '../format.ts';

const wait = (minutes: number): string => plural(minutes, { one: '# minute', other: '# minutes' });

export const accountText: typeof english.accountText = {
  account: 'Compte',
  menuOf: (name: string): string => `Compte\u00a0: ${name}`,
  optional: 'Pas besoin de compte pour marquer les points.',
  name: 'Nom',
  email: 'E-mail',
  password: 'Mot de passe',
  confirmPassword: 'Confirmer le mot de passe',
  showPassword: 'Afficher le mot de passe',
  rules: {
    length: `Au moins ${PASSWORD_LENGTH.min} caractères`,
    upper: 'Une majuscule',
    lower: 'Une minuscule',
    digit: 'Un chiffre',
    sign: 'Un signe, comme # ou -',
  },
  ruleMet: '(fait)',
  ruleNotMet: '(manquant)',
  createAccount: 'Créer un compte',
  haveAccount: 'J’ai déjà un compte',
  checkMail: 'Consultez vos e-mails',
  confirmSent:
    'Un message est en route vers cette adresse. Ouvrez son lien dans les 24 heures, puis connectez-vous.',
  mailIsPrinted:
    'Ce serveur n’envoie pas d’e-mails. Il les affiche dans le terminal où il a été lancé\u00a0: le lien s’y trouve.',
  lookInSpam: 'Si rien n’arrive d’ici quelques minutes, regardez dans les indésirables.',
  sendAgain: 'Renvoyer',
  sentAgain: 'Renvoyé. Utilisez le lien du dernier message.',
  correctAddress: 'Corriger l’adresse',
  toLogin: 'Aller à la connexion',
  logIn: 'Se connecter',
  logOut: 'Se déconnecter',
  rememberMe: 'Se souvenir de moi',
  loggedInAs: (email: string): string => `Votre session est ouverte avec ${email}.`,
  linkConfirmed: 'Votre adresse est confirmée.',
  linkEnded:
    'Ce lien n’est plus valable. Pour en recevoir un autre, choisissez «\u00a0Créer un compte\u00a0» avec la même adresse. Pour un changement d’adresse, recommencez dans «\u00a0Compte\u00a0».',
  forgotPassword: 'Mot de passe oublié',
  forgotHelp:
    'Indiquez l’adresse de votre compte pour recevoir un lien et choisir un nouveau mot de passe.',
  sendLink: 'Envoyer le lien',
  resetSent:
    'Si cette adresse a un compte, un message est en route. Son lien sert une fois, pendant une heure.',
  choosePassword: 'Choisissez un mot de passe',
  newPassword: 'Nouveau mot de passe',
  currentPassword: 'Mot de passe actuel',
  othersLoggedOut: 'Vos sessions seront fermées sur tous les autres appareils.',
  passwordChanged: 'Votre mot de passe est modifié.',
  resetEnded: 'Ce lien n’est plus valable',
  newLink: 'Recevoir un autre lien',
  changeName: 'Changer de nom',
  changeEmail: 'Changer d’e-mail',
  changePassword: 'Changer de mot de passe',
  save: 'Enregistrer',
  newEmail: 'Nouvel e-mail',
  moveSent:
    'Un message est en route vers cette adresse. Votre compte garde l’ancienne jusqu’à l’ouverture du lien.',
  downloadData: 'Télécharger mes données',
  deleteAccount: 'Supprimer mon compte',
  deleteHelp:
    'Votre nom, votre adresse et votre mot de passe sont effacés du serveur. C’est irréversible.',
  gamesStay:
    'Les parties et les joueurs propres à ce téléphone sont conservés. Vos clubs en sont retirés.',
  deleteForGood: 'Supprimer définitivement',
  deleted: 'Votre compte est supprimé. Les parties de cet appareil sont toujours là.',
};

export const accountProblemText: typeof english.accountProblemText = {
  NO_SIGNAL: 'Le serveur est injoignable. Vérifiez votre réseau et réessayez.',
  NO_PASSWORD: 'Saisissez votre mot de passe.',
  PASSWORDS_DIFFER: 'Les deux mots de passe sont différents.',
  BAD_REQUEST: 'Le serveur n’a pas compris la demande. Mettez Fifty à jour et réessayez.',
  INVALID_NAME: `Saisissez un nom de ${LIMITS.nameLength} caractères au plus.`,
  INVALID_EMAIL: 'Vérifiez l’adresse. Elle doit ressembler à nom@example.org.',
  WEAK_PASSWORD: 'Le mot de passe ne respecte pas encore toutes les règles.',
  PASSWORD_TOO_LONG: `Un mot de passe compte au plus ${PASSWORD_LENGTH.max} caractères.`,
  INVALID_PASSWORD: 'Ce n’est pas votre mot de passe.',
  INVALID_TOKEN:
    'Un lien sert une fois, pendant une heure. Celui-ci est déjà utilisé, trop ancien ou tronqué.',
  INVALID_EMAIL_OR_PASSWORD:
    'L’e-mail ou le mot de passe est incorrect. Si vous venez de créer le compte, confirmez d’abord votre adresse avec le lien reçu.',
  UNAUTHORIZED: 'Votre session est terminée. Reconnectez-vous.',
  INVALID_ORIGIN:
    'Les comptes ne fonctionnent pas à cette adresse web. Demandez la bonne à la personne qui gère le serveur.',
  FORBIDDEN: 'Votre rôle dans ce club ne le permet pas.',
  NOT_FOUND: 'Ce serveur ne sait pas faire cela. Il utilise peut-être une autre version de Fifty.',
  INVALID_SLUG: `Utilisez de 1 à ${CLUB_LIMITS.slugLength} lettres minuscules de a à z et chiffres, séparés au besoin par un seul tiret.`,
  INVALID_INVITATION: `Une invitation dure ${CLUB_LIMITS.invitationDays} jours. Celle-ci est trop ancienne, retirée ou tronquée. Demandez-en une nouvelle à un organisateur.`,
  INVALID_PLAYER:
    'Le serveur ne connaît pas ce joueur. Attendez que tout soit enregistré, puis réessayez.',
  NOT_A_CLUB_CREATOR:
    'Sur ce serveur, seules certaines personnes peuvent créer un club. Demandez à la personne qui le gère.',
  SLUG_TAKEN: 'Un autre club a cette adresse. Choisissez-en une autre.',
  TOO_MANY_CLUBS: `Un compte peut créer ${CLUB_LIMITS.clubsEach} clubs au plus.`,
  TOO_MANY_INVITATIONS: `Un club peut avoir ${CLUB_LIMITS.openInvitations} invitations en cours au plus. Retirez-en d’abord.`,
  TOO_MANY_WATCHERS: 'Il y a trop de spectateurs. Réessayez dans un instant.',
  TOO_MANY_WATCH_LINKS: `Un club peut avoir ${WATCH_LIMITS.linksInClub} liens de direct au plus. Désactivez-en d’abord.`,
  TOO_MANY_BROADCASTS: `Vous pouvez diffuser ${WATCH_LIMITS.broadcastsOfAccount} parties par jour au plus. Arrêtez-en d’abord une.`,
  TOO_MANY_PLAYERS: `Un club compte ${CLUB_LIMITS.players} joueurs au plus, et celui-ci est complet.`,
  GAME_CHANGED: 'La partie a avancé. Regardez-la de nouveau.',
  MOVE_REFUSED: 'Les règles ne vous le permettent pas maintenant.',
  SEAT_TAKEN: 'Ce lien a déjà servi. Si c’était vous, ouvrez-le dans le même navigateur.',
  OPPONENT_LEFT: 'Votre adversaire n’est plus dans le club.',
  TOO_MANY_GAMES: `Un membre peut lancer au plus ${ONLINE_LIMITS.openEach} parties en ligne et invitations à la fois. Terminez-en ou retirez-en une.`,
  TOO_MANY_MATCHES: `Un club peut avoir au plus ${SYNC_LIMITS.matches} parties, et celui-ci est plein.`,
  LAST_OWNER:
    'Un club a toujours un propriétaire. Nommez d’abord un autre propriétaire, ou supprimez le club.',
  PLAYER_TAKEN: 'Ce joueur appartient à un autre membre.',
  PLAYED_TOGETHER:
    'Ces deux joueurs ont disputé la même partie. Ils ne peuvent pas être une seule personne.',
  TOO_LARGE: 'Ce texte est trop long. Raccourcissez-le et réessayez.',
  LOCKED: (minutes: number): string =>
    `Trop de mots de passe incorrects. Réessayez dans ${wait(minutes)}, ou choisissez «\u00a0Mot de passe oublié\u00a0».`,
  TOO_MANY_REQUESTS: (minutes: number): string =>
    `Trop de tentatives. Réessayez dans ${wait(minutes)}.`,
  MAIL_UNAVAILABLE: 'Le serveur ne peut pas envoyer d’e-mail pour le moment. Réessayez plus tard.',
  UNAVAILABLE: 'Le serveur ne fonctionne pas pour le moment. Réessayez plus tard.',
};
