import type * as english from '../kocurme-guide.ts';

export const kocurmeGuideText: typeof english.kocurmeGuideText = {
  title: 'キョチュルメの遊び方',
  intro:
    '各自に、石が4個ずつ入った6つの穴と、ゴールが1つあります。図では手前の列と右のゴールが自分の側です。ゴールの石が多いほうが勝ちで、24個ずつなら引き分けです。',
  becomes: '動かすと',
  before: (lesson: string): string => `${lesson}：動かす前の盤面`,
  after: (lesson: string): string => `${lesson}：動かした後の盤面`,
  lessons: {
    sowing: {
      heading: '種まき',
      text: '自分の穴を1つ選びます。石を1個残し、残りを反時計回りに1個ずつ入れていきます。相手のゴールは飛ばします。石が1個だけなら、1つ先へ進めます。',
    },
    extra: { heading: 'もう1手', text: '最後の石が自分のゴールに入ると、もう一度動かせます。' },
    even: {
      heading: '偶数の穴を取る',
      text: '最後の石で相手の穴の石が偶数になると、その穴の石をすべて取れます。',
    },
    empty: {
      heading: '向かいの石を取る',
      text: '最後の石が自分の空の穴に入り、向かいに石があれば、その石と向かいの石をすべて取れます。',
    },
    end: {
      heading: '終了',
      text: 'どちらかの列が空になると終了です。空になった側が、残りの石をすべて取ります。',
    },
  },
};
