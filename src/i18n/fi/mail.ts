import type * as english from '../en/mail.ts';

export const mailText: typeof english.mailText = {
  confirm: {
    subject: 'Vahvista Fifty-tilisi',
    before: 'Vahvista osoitteesi avaamalla tämä linkki. Sen jälkeen voit kirjautua.',
    after: 'Linkki toimii 24 tuntia. Jos et pyytänyt tiliä, älä avaa sitä: mitään ei tapahdu.',
  },
  known: {
    subject: 'Sinulla on jo Fifty-tili',
    before:
      'Joku, luultavasti sinä, yritti käyttää tätä osoitetta Fifty-tiliin. Osoitteella on jo tili, joten mitään ei muutettu. Kirjaudu tästä:',
    after: 'Jos olet unohtanut salasanasi, valitse sivulla ”Unohtuiko salasana”.',
  },
  reset: {
    subject: 'Valitse uusi Fifty-salasana',
    before: 'Valitse uusi salasana avaamalla tämä linkki.',
    after:
      'Linkki toimii kerran, tunnin ajan. Jos et pyytänyt sitä, ohita tämä viesti: salasanasi ei muutu.',
  },
  move: {
    subject: 'Vahvista uusi Fifty-osoitteesi',
    before: 'Avaa tämä linkki, niin tästä tulee Fifty-tilisi osoite.',
    after: 'Linkki toimii 24 tuntia. Jos et pyytänyt tätä, älä avaa sitä: mitään ei tapahdu.',
  },
  moved: {
    subject: 'Fifty-tililläsi on uusi osoite',
    before:
      'Fifty-tilisi osoite on vaihdettu, eikä tällä osoitteella voi enää kirjautua. Tilisi on täällä:',
    after:
      'Jos et vaihtanut sitä itse, joku tietää salasanasi. Kerro asiasta heti palvelimen ylläpitäjälle.',
  },
};
