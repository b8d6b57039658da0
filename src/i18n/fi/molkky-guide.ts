import type * as english from '../molkky-guide.ts';

export const molkkyGuideText: typeof english.molkkyGuideText = {
  title: 'Mölkyn säännöt',
  formation: 'Alkuasetelma',
  formationHelp:
    'Aseta kaksitoista keilaa tiiviisti kuvan mukaan noin 3,5 metrin päähän heittoviivasta, 1 ja 2 heittäjään päin.',
  formationLabel:
    'Keilat lähimmästä rivistä alkaen: 1, 2; sitten 3, 10, 4; sitten 5, 11, 12, 6; sitten 7, 9, 8',
  throwingLine: 'Heittoviiva',
  printBlank: 'Tulosta tyhjä pistekortti',
  blankSheet: 'Mölkky-pistekortti',
  blankSheetHelp:
    'Merkitse jokainen heitto ja sen viereen summa. Tasan 50 voittaa; ylitys pudottaa 25:een.',
  sections: [
    {
      heading: 'Pistelasku',
      points: [
        'Mölkkyä heitetään vuorotellen alakautta.',
        'Yhdestä kaatuneesta keilasta saa sen numeron, useasta niiden lukumäärän. Toiseen keilaan tai mölkkyyn nojaava keila ei ole kaatunut.',
        'Kaatuneet keilat nostetaan pystyyn siihen, mihin ne jäivät.',
        'Tasan 50 voittaa heti. Ylitys pudottaa pisteet 25:een, mutta ei ole huti.',
        'Kolme peräkkäistä hutia pudottaa pelistä. Viimeinen jäljellä oleva voittaa.',
      ],
    },
    {
      heading: 'Virheet',
      points: [
        'Yliastuminen: heitosta ei saa pisteitä, ja se on huti. Jos pisteitä on vähintään 37, ne putoavat 25:een.',
        'Väärä vuoro: heitto mitätöidään, ja jos pisteitä on vähintään 37, ne putoavat 25:een. Se ei ole huti, eikä vuoro vaihdu.',
        'Rangaistus: pisteiksi tulee 25. Jos niitä on alle 25, valitset, muutetaanko ne vai säilyvätkö ne.',
      ],
    },
    {
      heading: 'Sijat',
      points: [
        'Ensin tulee voittaja, sitten mukana olevat pistejärjestyksessä ja lopuksi pudonneet, myöhemmin pudonnut edellä. Tasapisteillä sija jaetaan.',
      ],
    },
    {
      heading: 'Kilpailu',
      points: [
        'Joukkue heittää kiinteässä järjestyksessä, jota voi vaihtaa erien välissä. Peräkkäiset hudit lasketaan joukkueelle.',
        'Pudonneelle merkitään erästä 0 ja viimeiselle jäljellä olevalle 50.',
        'Väärä heittäjä: huti, ja vähintään 37 pistettä putoaa 25:een. Väärä joukkue: kuten väärä vuoro, ja lisäksi sen seuraava heitto jää väliin ja merkitään hudiksi.',
        'Aikavirhe, mölkyn pudottaminen tai poissaolo on tavallinen huti. Heittokello vain varoittaa.',
        'Kun erän kierrokset tai minuutit loppuvat, kierros heitetään loppuun ja suurin pistemäärä voittaa erän.',
        'Aloitusvuoro kiertää. Ratkaisuerän aloittaa se, jolla on siihen mennessä enemmän pisteitä.',
      ],
    },
    {
      heading: 'Mölkkout',
      points: [
        'Aseta keilat 6, 4, 12, 10 ja 8 jonoon ja palauta ne paikoilleen joka heiton jälkeen. Pisteet lasketaan tavalliseen tapaan, ja suurempi summa voittaa.',
        'Yksinpelissä heitetään A BB A, kahden tai neljän hengen joukkuein A BB AA BB A ja kolmen hengen joukkuein A BB AA B. Tasatilanteessa jokainen heittää vielä kerran, kunnes ero syntyy.',
      ],
    },
  ],
};
