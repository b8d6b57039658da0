import type * as english from '../install.ts';

export const installText: typeof english.installText = {
  title: 'Asenna Fifty',
  iosSteps: [
    'Napauta selaimen työkalupalkin Jaa-painiketta.',
    'Vieritä alas ja valitse ”Lisää Koti-valikkoon”.',
    'Avaa Fifty kerran uudesta kuvakkeestaan, kun verkkoyhteys vielä toimii.',
  ],
  iosNote:
    'Asenna ennen pelaamista: asennettu sovellus ei näe Safarissa kirjattuja pelejä, ja Safari tyhjentää sivuston tiedot, jos et käy sillä viikkoon. Voit siirtää pelit Asetuksissa tehdyllä varmuuskopiolla.',
  otherSteps: [
    'Avaa selaimen valikko.',
    'Valitse ”Asenna sovellus”, ”Lisää aloitusnäytölle” tai ”Lisää Dockiin”.',
  ],
  otherNote:
    'Jos selaimessa ei ole tällaista valintaa, lisää sivu kirjanmerkkeihin. Se toimii silti ilman verkkoa.',
};
